import { expect, test } from '@jest/globals';
import { codeOf, endMatch, expectAccessible, press, setPace, useSite } from '../support/index.ts';
import { playBots, playTurns } from './turns.ts';

const site = useSite();

test('a big screen follows the cave and knows no secret, and the replay shows every hand, role and goal', async () => {
  const player = await site.open('phone');
  await playBots(player);
  await setPace(player, 'Instantly');
  const screen = await site.open('laptop', { at: `#/t/${codeOf(player)}/screen` });
  await screen.locator('.tn-board[data-big]').waitFor();
  await playTurns(player, 1);

  const turn = await player.locator('.tn-board').getAttribute('data-turn');
  await screen.locator(`.tn-board[data-turn="${turn}"]:not([data-busy])`).waitFor();
  expect(await screen.locator('.tn-hand, .tn-seat-hand, [data-peeked], [data-lit]').count()).toBe(0);
  expect(await screen.locator('[data-tip*="You know"]').count()).toBe(0);
  await expectAccessible(screen);
  await screen.close();

  await endMatch(player);
  await press(player.getByText('Replay', { exact: true }));
  await player.getByLabel('Whose eyes').selectOption({ label: 'Everything open' });
  await player.getByLabel('Position in the match').fill('0');
  await player.locator('.tn-board[data-turn="1"]').waitFor();

  expect(await player.locator('.tn-seat-hand .tn-face').count()).toBe(25);
  expect(await player.locator('.tn-side').count()).toBe(5);
  expect(await player.locator('[data-known]').count()).toBe(4);
  await expectAccessible(player);
}, 300_000);
