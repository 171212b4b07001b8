import { expect, test } from '@jest/globals';
import {
  button,
  expectAccessible,
  expectText,
  Friend,
  hostTable,
  press,
  startGame,
  useSite,
} from '../support/index.ts';

const site = useSite({ CLOCK_SPEED: '15', AWAY_SECONDS: '86400' });

test('after two turns run out a bot stands in, and one tap takes the seat back', async () => {
  const page = await site.open('phone');
  const friend = await Friend.join(site, await hostTable(page, 'Ada'), 'Bo');
  await press(page.getByRole('radio', { name: '30 s' }));
  await startGame(page);
  await friend.until(({ table }) => table.seats[0]!.standIn);
  await friend.connection.send({ type: 'pause', paused: true });
  await expectText(page, 'A bot is playing for you.');
  await expectAccessible(page);
  await press(button(page, "I'm back"));
  await page.getByText('A bot is playing for you.').waitFor({ state: 'hidden' });
  const { table } = await friend.until(({ table }) => !table.seats[0]!.standIn);
  expect(table.phase).toBe('playing');
});
