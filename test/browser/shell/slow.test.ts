import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { enterTable } from '../../../packages/protocol/src/client/api.ts';
import type { Ticket } from '../../../packages/protocol/src/client/index.ts';
import {
  atBoard,
  atLobby,
  codeOf,
  button,
  chooseFromMenu,
  expectAccessible,
  expectText,
  Friend,
  hostTable,
  link,
  press,
  visit,
} from '../support/index.ts';
import { useRiggedSite } from '../tunnels/rigged-site.ts';

// The friends' random input is real. With only paths to play, no deal brings an attack, and with it a question out of turn.
const PATHS = ['NESW', 'NS', 'EW', 'NW', 'NS'];
const site = useRiggedSite({ hands: [PATHS, PATHS, PATHS], deck: Array(12).fill('NESW') });

function radio(page: Page, name: string) {
  return page.getByRole('radio', { name, exact: true });
}

/** A slow table of three, whose last seat deals. The friends have gone again. */
async function dealtSlowly(page: Page): Promise<Ticket[]> {
  const code = codeOf(page);
  await press(radio(page, 'Over days'));
  await press(radio(page, '3 days'));
  await press(radio(page, '3'));
  await page.getByRole('radio', { name: '3', exact: true, checked: true }).waitFor();
  const tickets = [];
  for (const name of ['Bo', 'Cy']) {
    tickets.push(await enterTable(site.server.url, code, { name }));
    const friend = await Friend.open(site, tickets.at(-1)!);
    await friend.until(({ match }) => name === 'Bo' || match);
    friend.connection.close();
  }
  await atBoard(page);
  return tickets;
}

/** Each comes alone and plays their turn, if it is theirs. */
async function takeTurns(tickets: readonly Ticket[], talks = false): Promise<void> {
  for (const ticket of tickets) {
    const friend = await Friend.open(site, ticket);
    const { seat } = friend.connection.snapshot!.you;
    if (talks) await friend.connection.send({ type: 'claim', claim: friend.possibleClaims[0]! });
    if (talks) await friend.connection.send({ type: 'chat', text: `Greetings from seat ${seat}` });
    await friend.playUntil(({ waiting }) => !waiting.includes(seat!));
    friend.connection.close();
  }
}

test('a table plays over days: what was missed is shown once, an answer is left, and the next table is a tap away', async () => {
  const page = await site.open('phone');
  await hostTable(page, 'Ada');
  const friends = await dealtSlowly(page);
  const { code } = friends[0]!;
  await page.getByRole('timer').getByText('3 days').waitFor();
  const places: Ticket[] = JSON.parse(await page.evaluate(() => localStorage['foolsgold/1/places']));
  await visit(page, '#/');
  await takeTurns(places);
  await takeTurns(friends, true);

  await visit(page, `#/t/${code}`);
  await expectText(page, 'Since your last turn');
  await expectText(page, 'Unread: 2 claims and 2 chat lines.');
  await press(button(page, 'Read'));
  await expectText(page.getByRole('dialog'), 'Greetings from seat 2');
  await expectAccessible(page);
  await press(page.getByRole('dialog').getByRole('button', { name: 'Close' }));
  await chooseFromMenu(page, 'Replay since my last turn');
  await press(button(page, 'Skip'));

  await chooseFromMenu(page, 'Standing answers');
  await press(radio(page, 'Use the axe'));
  await page.getByRole('radio', { name: 'Use the axe', checked: true }).waitFor();
  await expectAccessible(page);

  await visit(page, '#/');
  await press(button(page, 'Host a table'));
  await atLobby(page);
  const others = await dealtSlowly(page);
  const all: Ticket[] = JSON.parse(await page.evaluate(() => localStorage['foolsgold/1/places']));
  await visit(page, '#/');
  await takeTurns(all.filter((place) => place.code !== code));
  await visit(page, `#/t/${others[0]!.code}`);
  await expectText(page, /Bo.? has until/);
  await link(page, 'Next table').waitFor();
  await expectAccessible(page);
  await press(link(page, 'Next table'));
  await page.getByRole('heading', { name: `Table ${code}` }).waitFor({ state: 'attached' });

  const [bo] = await Promise.all(friends.map((ticket) => Friend.open(site, ticket)));
  await press(button(page, 'Go live'));
  expect((await bo!.until(({ table }) => !table.turnHours)).table.slowAgain).toBe(72);
});
