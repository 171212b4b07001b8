// Remakes the manual's pictures from the real page and server: `pnpm screenshots`.
import { mkdirSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { steady } from '../packages/bots/src/games/dark-cave/index.ts';
import { playOut } from '../packages/bots/src/index.ts';
import { darkCave, type State } from '../packages/rules/src/games/dark-cave/index.ts';
import { seededChance, seededHead, startMatch } from '../packages/rules/src/index.ts';
import * as hall from '../test/browser/caverns/turns.ts';
import { cameraAtRest, decide, nextStep, playBots, playTurns } from '../test/browser/dark-cave/turns.ts';
import { lateGame, mothWatchFolder } from '../test/browser/mods/moth-watch.ts';
import * as mission from '../test/browser/reactor/turns.ts';
import * as mine from '../test/browser/saboteur/turns.ts';
import { Site } from '../test/browser/support/site.ts';
import { addBots, button, press, setPace, startGame } from '../test/browser/support/steps.ts';
import { bundled } from '../test/bundled.ts';

const FOLDER = fileURLToPath(new URL('../docs/pictures/', import.meta.url));
const RIG = bundled('rigged-deal');
const SEATS = 5;
const CARDS_LAID = 17;
/** Long enough for every passing note to have left the screen. */
const SETTLE_MS = 6000;

/** The middle of a game between bots, with a good stretch of cave dug and every goal still face down. */
function middleGame(): object {
  for (let seed = 0; ; seed++) {
    const start = startMatch(darkCave, seededHead(darkCave, SEATS, `picture ${seed}`));
    for (const { match } of playOut(start, Array(SEATS).fill(steady), seededChance('picture'))) {
      const state = match.state as State;
      if (Object.values(state.board.goals).some((goal) => goal !== null)) break;
      if (Object.keys(state.board.tiles).length <= CARDS_LAID) continue;
      const { revealed: _, ...position } = darkCave.scenario.position(state);
      const hands = [['NESW', 'NE-SW', 'NEW+hole', 'goblin', 'peek'], ...state.hands.slice(1)];
      return { ...position, turn: 0, hands, roles: ['yellow-saboteur', 'blue', 'yellow', 'blue', 'yellow'] };
    }
  }
}

async function shoot(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: `${FOLDER}${name}.jpg`, quality: 88 });
  await page.close();
}

async function onSite(site: Site, work: (site: Site) => Promise<void>): Promise<void> {
  await site.start();
  await work(site).finally(() => site.stop());
}

/** Each plays until there is something to see. */
const OTHER_GAMES: Record<string, (page: Page) => Promise<unknown>> = {
  async saboteur(page) {
    await mine.playBots(page, 'Saboteur 2');
    await setPace(page, 'Instantly');
    for (let decisions = 0; decisions < 5; decisions++) await mine.decide(page, await mine.nextStep(page));
    await mine.nextStep(page);
  },
  async reactor(page) {
    await mission.hostMission(page, 'Defender');
    await addBots(page, 1);
    await startGame(page);
    await setPace(page, 'Instantly');
    for (const choice of ['[data-option="dwarves"]', '[data-facing="SW"]']) {
      await press(page.locator(choice));
      await mission.confirm(page);
    }
    await page.locator(`${mission.ASKING}[data-step="walk"]`).waitFor();
  },
  async caverns(page) {
    await hall.hostCaverns(page);
    await hall.playBots(page, 3);
    await page.locator('[data-prompt="set"]').waitFor();
  },
};

mkdirSync(FOLDER, { recursive: true });
await onSite(
  new Site({ NODE_OPTIONS: `--import=${RIG.href}`, GIVEN: JSON.stringify([middleGame()]) }),
  async (site) => {
    for (const device of ['laptop', 'phone'] as const) {
      const page = await site.open(device, { deviceScaleFactor: device === 'phone' ? 2 : 1 });
      await playBots(page);
      await playTurns(page, 1);
      await decide(page, 'pick');
      await nextStep(page);
      await cameraAtRest(page);
      await shoot(page, device);
    }
  },
);
await onSite(new Site({}), async (site) => {
  for (const [name, play] of Object.entries(OTHER_GAMES)) {
    const page = await site.open('phone', { deviceScaleFactor: 1.5 });
    await play(page);
    await shoot(page, name);
  }
});
const MODS_DIR = mothWatchFolder();
await onSite(new Site({ MODS_DIR }), async (site) => {
  const page = await lateGame(site, 'moth-watch', 'Ada', 'laptop');
  await press(page.locator('[data-card=moth]'));
  await press(button(page, 'Raise'));
  for (const seat of [0, 2, 8]) await press(page.locator(`[data-seat="${seat}"][data-lit]`));
  await page.mouse.move(0, 0);
  await shoot(page, 'moth-watch');
}).finally(() => rmSync(MODS_DIR, { recursive: true }));
