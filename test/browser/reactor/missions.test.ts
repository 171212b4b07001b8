import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  atBoard,
  button,
  codeOf,
  endMatch,
  expectAccessible,
  expectText,
  Friend,
  hostTable,
  press,
  startGame,
  takeSeat,
  useSite,
} from '../support/index.ts';
import { rigged } from '../tunnels/rigged-site.ts';
import { ASKING, confirm, hex, hostMission, prompt, tool } from './turns.ts';

const site = useSite(
  rigged({
    round: 6,
    charges: [1, 2, 3],
    factions: ['elves', 'church'],
    hexes: ['3,8', '7,8'],
    facings: ['W', 'W'],
    hands: [['brace'], ['verdict']],
  }),
);

const openPhone = (at = ''): Promise<Page> => site.open('phone', { at });

async function optionsOf(friend: Friend): Promise<unknown> {
  const { match } = await friend.until((snapshot) => snapshot.match && !snapshot.match.result);
  return (match!.shared as { options: unknown }).options;
}

test('"Play against bots" deals motion sensors', async () => {
  const page = await openPhone();
  await press(page.getByRole('radio', { name: 'Sabotage Mission' }));
  await press(button(page, 'Play against bots'));
  await atBoard(page);
  expect(await optionsOf(await Friend.join(site, codeOf(page), 'Bo'))).toMatchObject({ sensors: 'motion' });
});

test('so does a table that comes from another game, and its rematch', async () => {
  const page = await openPhone();
  await hostTable(page, 'Ada');
  await press(page.getByRole('radio', { name: 'Sabotage Mission' }));
  await page.getByRole('radio', { name: 'Never get caught', checked: true }).waitFor();
  await startGame(page);
  await endMatch(page);
  await press(button(page, 'Rematch'));
  await expectText(page.locator('.rx-report'), 'let no sensor or scan catch you');
  const watcher = await Friend.join(site, codeOf(page), 'Bo');
  expect(await optionsOf(watcher)).toMatchObject({ sensors: 'motion', soloGoal: 'uncaught' });
});

test('the host may choose the other sensors, and the other goal for Solo', async () => {
  const page = await openPhone();
  const bo = await Friend.join(site, await hostMission(page, 'Detect everything', 'Stay alive'), 'Bo');
  await startGame(page);
  expect(await optionsOf(bo)).toMatchObject({ sensors: 'sweep', soloGoal: 'survive' });
});

test('Time bomb names its rounds and warns before End, and a hit is still explained after a reload', async () => {
  const page = await openPhone();
  const bo = await Friend.join(site, await hostMission(page, 'Time bomb'), 'Bo');
  await startGame(page);
  await page.locator(ASKING).waitFor();
  await expectText(page, 'Round 6 is the last for planting');
  await press(tool(page, 'end'));
  await confirm(page);
  await bo.until(({ match }) => match?.waiting.includes(1));
  await bo.connection.move(['step 6,8', 'step 5,8', 'step 4,8', 'attack verdict 0', 'end']);

  await page.reload();
  await page.locator(ASKING).waitFor();
  await expectText(page, 'Round 7 is the only one for the blast');
  const report = page.locator('.rx-report');
  expect(await report.innerText()).toMatch(
    /The sensors found you\. Verdict cost you \d+.HP: 4 on the card, \+3 from behind/,
  );
  await press(tool(page, 'end'));
  await button(page, 'End anyway').waitFor();
  expect(await prompt(page)).toContain('Your charges will never go off!');
  await press(report);
  await expectText(page.getByRole('dialog'), '+3 from behind');
  await expectAccessible(page);
});

test('the Defender has a map that a scan clears, and pins that outlast a reload and are never sent', async () => {
  const first = await openPhone();
  const page = await openPhone(`#/t/${await hostMission(first)}`);
  const sent: string[] = [];
  page.on('request', (request) => sent.push(`${request.url()} ${request.postData()}`));
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload.toString())));
  await takeSeat(page, 'Bo');
  await startGame(first);
  await expectText(page, /Ada.? moves unseen/);

  await press(button(page, 'Pins'));
  await press(hex(page, '3,9'));
  await expectText(page, 'One pin');
  await expectAccessible(page);
  await press(button(page, 'Done'));
  expect(await first.locator('[data-pin], [data-pins]').count()).toBe(0);
  await (await Friend.borrowSeat(site, first)).connection.move(['step 2,7', 'end']);
  await page.reload();
  await page.locator(ASKING).waitFor();
  expect(await page.locator('[data-pin="3,9"]').innerText()).toBe('6');

  const hideouts = async (): Promise<number> => parseInt(await page.locator('.rx-hp[data-unknown]').innerText());
  const before = await hideouts();
  await press(tool(page, 'scan'));
  expect(await hex(page, '10,3').getAttribute('aria-label')).toContain('Someone may hide here.');
  await press(hex(page, '10,3'));
  const [, searched] = new RegExp(`It searches (\\d+) of ${before} possible`).exec(await prompt(page))!;
  await confirm(page);
  await expectText(page.locator('.rx-report'), 'A scan beside reactor 2 found nobody.');
  expect(await hideouts()).toBe(before - Number(searched));

  expect(sent.filter((text) => text.includes('10,3'))).toHaveLength(1);
  expect(sent.filter((text) => text.includes('3,9'))).toEqual([]);
});
