import { expect, test } from '@jest/globals';
import { addBots, button, endMatch, expectText, hostTable, press, startGame } from '../support/index.ts';
import { useRiggedSite } from '../tunnels/rigged-site.ts';
import { chooseGame, nextStep, play } from './turns.ts';

// Seat 1 is the only bot with a card, and a saboteur with a dead end lays it once the gold is near.
const site = useRiggedSite({
  roles: ['digger', 'saboteur', 'digger', 'digger', 'digger'],
  tiles: Object.fromEntries([1, 2, 3, 4, 5].map((x) => [`${x},0`, 'EW'])),
  hands: [['EW', 'EW'], ['W'], [], [], []],
  deck: [],
});

test('a bot answers a claim with a reason, which shows on a phone, on the seat, in the log and at the ending', async () => {
  const page = await site.open('phone');
  await hostTable(page, 'Ada');
  await chooseGame(page, 'Saboteur');
  await expectText(page, '1 of 10');
  await addBots(page, 4);
  await startGame(page);
  await play(page, 'EW', 'cell 6,0');
  await expectText(page.locator('.announcer'), 'laid a dead end');
  await nextStep(page);

  await press(page.locator('[data-seat="1"]'));
  await press(button(page, 'Digger'));
  const reason = /laid a dead end right by the goals, at 7 east\./;
  // In one look, since the remark soon fades.
  const shown = await page.waitForFunction(({ source }) => {
    const [remark, seats] = [document.querySelector('.remark'), document.querySelector('.tn-seats')!];
    if (!remark?.checkVisibility() || !new RegExp(source).test(remark.textContent)) return undefined;
    const isBelowSeats = remark.getBoundingClientRect().top >= seats.getBoundingClientRect().bottom;
    const place = document.querySelector('.viewport')!.appendChild(document.createElement('i'));
    place.toggleAttribute('data-lit');
    return Promise.resolve().then(() => {
      const givesWayToPlaces = !remark.checkVisibility();
      place.remove();
      return { isBelowSeats, givesWayToPlaces };
    });
  }, reason);
  expect(await shown.jsonValue()).toEqual({ isBelowSeats: true, givesWayToPlaces: true });

  await press(page.locator('[data-seat="1"]'));
  await expectText(page.getByRole('dialog'), reason);
  expect(await page.locator('.remark').count()).toBe(0);
  await page.keyboard.press('Escape');
  await press(button(page, 'Log'));
  await expectText(page.getByRole('group', { name: 'Log' }), reason);
  await page.keyboard.press('Escape');

  await endMatch(page);
  await expectText(page.locator('.testimonies'), reason);
});
