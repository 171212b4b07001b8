import { expect, test } from '@jest/globals';
import { button, expectAccessible, press } from '../support/index.ts';
import { soloHands, useRiggedSite } from '../tunnels/rigged-site.ts';
import { decide, nextStep, playBots } from './turns.ts';

const site = useRiggedSite({
  goals: { '-4,-4': 'ladder', '4,-4': 'hole', '-4,4': 'vein', '4,4': 'exit' },
  tiles: { '4,2': 'NS' },
  dwarfs: ['4,2', '0,0', '0,0', '0,0', '0,0'],
  // With these cards the best turn is the same for every role.
  hands: soloHands(['NS', 'EW', 'NE']),
});

test('a player among bots can ask for a hint, put it away, and follow it for a whole turn', async () => {
  const page = await site.open('phone');
  await playBots(page);
  await nextStep(page);
  const usable = page.locator('[data-usable="true"]');
  const away = button(page, 'My own way');

  await press(button(page, 'Hint'));
  await away.waitFor();
  expect(await usable.count()).toBe(1);
  await expectAccessible(page);
  await press(away);
  expect(await usable.count()).toBe(3);

  await press(button(page, 'Hint'));
  await away.waitFor();
  await decide(page, 'pick');
  expect(await nextStep(page)).toBe('walk');
  expect(await page.locator('[data-lit]').count()).toBe(1);
});
