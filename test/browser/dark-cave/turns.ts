import type { Locator, Page } from 'playwright-core';
import { button, press } from '../support/steps.ts';
import { ASKING, confirm, lit } from '../tunnels/controls.ts';

/** What the board is asking for. */
export type Step = 'pick' | 'place' | 'discard' | 'creature' | 'walk' | 'answer';

/** From the front page to a match against bots. */
export async function playBots(page: Page): Promise<void> {
  await press(button(page, 'Play against bots'));
  await page.locator('.tn-board').waitFor();
}

/** Waits until the board asks something of this player, or the match is over. */
export async function nextStep(page: Page): Promise<Step | 'over'> {
  const found = await page.waitForFunction(
    (asking) =>
      document.querySelector('.tt-reveal') ? 'over' : document.querySelector<HTMLElement>(asking)?.dataset['step'],
    ASKING,
    { polling: 30 },
  );
  return (await found.jsonValue()) as Step | 'over';
}

function worthOf({ key, tone }: { key: string; tone: string }): number {
  const [, x = 0, y = 0] = /(-?\d+),(-?\d+)/.exec(key) ?? [];
  return ['goal', 'exit'].indexOf(tone) * 100 + Math.abs(Number(x)) + Math.abs(Number(y));
}

/** Of the lit places that a finger could hit as the camera stands: the exit, a goal, or else the furthest out. */
async function bestPlace(page: Page): Promise<Locator | undefined> {
  const inReach = await page.locator('[data-lit]').evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const room = element.closest('.viewport, .tn-board')!.getBoundingClientRect();
      const whole = x >= room.x && y >= room.y && x + width <= room.right && y + height <= room.bottom;
      const free = element.contains(
        document.elementsFromPoint(x + width / 2, y + height / 2).find((top) => !top.matches('.tt-tap-guard'))!,
      );
      return whole && free ? [{ key: element.dataset['lit'] ?? '', tone: element.dataset['tone'] ?? '' }] : [];
    }),
  );
  const [best] = inReach.sort((a, b) => worthOf(b) - worthOf(a));
  return best && lit(page, best.key);
}

/** Waits until the camera has come to rest. */
export async function cameraAtRest(page: Page): Promise<void> {
  if (await page.evaluate(() => document.documentElement.dataset['motion'] === 'reduced')) return;
  await page
    .locator('.tn-surveyor')
    .elementHandle()
    .then((frame) => frame?.waitForElementState('stable'));
}

/** Makes one decision through the real controls, by touch on a phone and by mouse on a laptop. */
export async function decide(page: Page, step: Step): Promise<void> {
  if (step === 'pick') {
    const usable = page.locator('[data-usable="true"]');
    await press(((await usable.count()) > 0 ? usable : page.locator('[data-card]')).first());
  }
  await cameraAtRest(page);
  await press((await bestPlace(page)) ?? page.locator('.tn-buttons button').last());
  // A web's card has been chosen, and its side is still to come.
  await page.locator('[data-confirms], .dc-host').first().waitFor();
  if ((await page.locator('[data-confirms]').count()) === 0) await press(page.locator('[data-lit]').first());
  await confirm(page);
}

/** Plays this seat until the match is over, or until it is to pick a card for the time after so many turns. */
export async function playTurns(page: Page, turns = Infinity): Promise<number> {
  let played = 0;
  for (let step = await nextStep(page); step !== 'over'; step = await nextStep(page)) {
    if (step === 'pick' && played === turns) break;
    if (step === 'pick') played += 1;
    await decide(page, step);
  }
  return played;
}
