import { expect, test } from '@jest/globals';
import { button, press, useSite } from '../support/index.ts';
import { playOn } from './turns.ts';

const site = useSite({}, { webGl: true });

test('the tutorial of Caverns, with all its animation, leads a newcomer to the killing blow', async () => {
  const page = await site.open('phone', { reducedMotion: 'no-preference', at: '#/learn/caverns' });
  await press(button(page, 'Next'));
  await playOn(page, () => undefined);
  expect(await page.locator('.tt-verdict').textContent()).toContain('You win!');
  expect(await page.locator('.cv-trophies').getAttribute('aria-label')).toBe('Slew Ogre');
}, 300_000);
