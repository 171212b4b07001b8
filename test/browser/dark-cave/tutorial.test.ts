import { expect, test } from '@jest/globals';
import { button, expectAccessible, press, useSite } from '../support/index.ts';
import { card, confirm } from '../tunnels/controls.ts';
import { decide, nextStep } from './turns.ts';

const site = useSite({}, { webGl: true });

test('the tutorial leads a newcomer on a phone to a win, offering one thing at a time', async () => {
  const page = await site.open('phone', { at: '#/learn/dark-cave' });
  const coachSays = (text: string): Promise<void> => page.locator('.coach').getByText(text).waitFor();
  const play = async (text: string, decisions = 1): Promise<void> => {
    await coachSays(text);
    for (let made = 0; made < decisions; made++) {
      const step = await nextStep(page);
      expect(await page.locator('[data-usable="true"], [data-lit], .tn-buttons button').count()).toBe(1);
      if (step !== 'over') await decide(page, step);
    }
  };

  await coachSays('The cave is flooding');
  await expectAccessible(page);
  await press(button(page, 'Next'));
  await play('A turn is one card');
  await play('up to three steps');
  await play('Which goal is the exit?');
  await play('There is gold on the way', 2);
  await play('Each dotted line');
  await play('sent a goblin');

  await coachSays('why attack you?');
  await press(button(page, 'Brokk'));
  await press(button(page, 'A saboteur!'));
  await page.locator('[data-seat="1"] [data-says="saboteur"]').waitFor();
  await press(button(page, 'Next'));

  await play('Strike back', 2);
  await play('end your turn here');
  await coachSays('you may discard');
  await press(button(page, 'Discard'));
  await press(card(page, 'NW'));
  await confirm(page);
  await play('Now walk out!');

  expect(await nextStep(page)).toBe('over');
  expect(await page.locator('.tt-verdict').textContent()).toMatch(/Blue wins.*You win!/);
  expect(await page.locator('[data-won] .dc-sum').textContent()).toMatch(/4 gold out.*2 rivals.*8 points/);
}, 300_000);
