import { expect, test } from '@jest/globals';
import {
  addBots,
  button,
  endMatch,
  expectAccessible,
  expectFitting,
  hostTable,
  press,
  startGame,
  useSite,
} from '../support/index.ts';
import { chooseGame } from './turns.ts';

const site = useSite();

test('the host’s options reach the match, the rules credit the designer, and the replay shows everything', async () => {
  const page = await site.open('phone');
  await chooseGame(page, 'Saboteur');
  await expectFitting(page);
  await hostTable(page, 'Ada');
  await press(page.getByRole('radio', { name: '2', exact: true }));
  await page.getByRole('radio', { name: '2', exact: true, checked: true }).waitFor();
  await press(page.getByRole('switch', { name: /Broken tools/ }));
  await page.getByRole('switch', { name: /Broken tools/, checked: true }).waitFor();
  await expectAccessible(page);

  await press(button(page, /rules/i).first());
  const rules = await page.locator('.tt-help').innerText();
  expect(rules).toMatch(/House rule.*Frederic Moyersoen.*AMIGO.*not affiliated/s);
  expect(rules).not.toContain('Geologist');
  await expectAccessible(page);
  await press(button(page, 'Close'));

  await addBots(page, 2);
  await startGame(page);
  await button(page, 'Round 1 of 2').waitFor();
  await press(page.locator('[data-seat="1"]'));
  await press(page.getByRole('radio', { name: 'Foe' }));
  await expectAccessible(page);
  await press(button(page, 'Saboteur'));
  await page.locator('[data-seat="1"]:has([data-mark="foe"]) [data-says="saboteur"]').waitFor();

  await endMatch(page);
  await press(page.getByText('Replay', { exact: true }));
  await page.getByLabel('Whose eyes').selectOption({ label: 'Everything open' });
  await page.getByLabel('Position in the match').fill('0');
  await page.locator('.sb-board[data-turn="1"] .tn-seat-hand').first().waitFor();
  expect(await page.locator('.tn-seat-hand .tn-face').count()).toBe(18);
  expect(await page.locator('.tn-side').count()).toBe(3);
  expect(await page.locator('[data-known]').count()).toBe(3);
  await expectAccessible(page);
}, 300_000);
