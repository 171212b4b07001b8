import type { Page } from 'playwright-core';
import { button, press } from '../support/steps.ts';
import { ASKING, card, confirm, lit } from '../tunnels/controls.ts';

export type Title = 'Saboteur' | 'Saboteur 2';

/** What is in front of the player: something to decide, a round's summary, or the end. */
export type Step = 'pick' | 'place' | 'discard' | 'shed' | 'steal' | 'summary' | 'over';

export const chooseGame = (page: Page, title: Title): Promise<void> =>
  press(page.getByRole('radio', { name: title, exact: true }));

/** The two taps from the front page to a match against four bots. */
export async function playBots(page: Page, title: Title): Promise<void> {
  await chooseGame(page, title);
  await press(button(page, 'Play against bots'));
  await page.locator('.sb-board').waitFor();
}

export async function nextStep(page: Page): Promise<Step> {
  const found = await page.waitForFunction(
    (asking) => {
      if (document.querySelector('.sb-reveal')) return 'over';
      return document.querySelector('.sb-interval')
        ? 'summary'
        : document.querySelector<HTMLElement>(asking)?.dataset['step'];
    },
    ASKING,
    { polling: 30 },
  );
  return (await found.jsonValue()) as Step;
}

/** Picks a card, aims it and confirms. */
export async function play(page: Page, name: string, key: string): Promise<void> {
  await nextStep(page);
  await press(card(page, name));
  await press(lit(page, key));
  await confirm(page);
}

/** The lit place furthest east that a finger could hit as the camera stands. */
function bestPlace(page: Page): Promise<string | undefined> {
  return page.locator('[data-lit]').evaluateAll((elements) => {
    const places = elements.map((element) => ({ element, box: element.getBoundingClientRect() }));
    return places
      .filter(({ element, box }) =>
        element.contains(
          document
            .elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2)
            .find((top) => !top.matches('.tt-tap-guard'))!,
        ),
      )
      .sort((a, b) => b.box.x - a.box.x)[0]?.element.dataset['lit'];
  });
}

/** Makes one decision through the real controls, by touch on a phone and by mouse on a laptop. */
export async function decide(page: Page, step: Step): Promise<void> {
  if (step === 'summary') return press(page.locator('.sb-interval .button.primary'));
  if (step === 'pick') {
    const usable = page.locator('[data-usable="true"]');
    await press(((await usable.count()) > 0 ? usable : page.locator('[data-card]')).first());
  }
  // A theft needs no aiming.
  if ((await page.locator('[data-confirms]').count()) === 0) {
    const key = await bestPlace(page);
    await press(key ? lit(page, key) : page.locator('[data-command="discard"]'));
  }
  await confirm(page);
}
