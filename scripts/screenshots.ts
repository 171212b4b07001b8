// Remakes the README's pictures from the real page and server: `pnpm screenshots`.
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { steady } from '../packages/bots/src/games/dark-cave/index.ts';
import { playOut } from '../packages/bots/src/index.ts';
import { darkCave, type State } from '../packages/rules/src/games/dark-cave/index.ts';
import { seededChance, seededHead, startMatch } from '../packages/rules/src/index.ts';
import { cameraAtRest, decide, nextStep, playBots, playTurns } from '../test/browser/dark-cave/turns.ts';
import { Site } from '../test/browser/support/site.ts';

const FOLDER = fileURLToPath(new URL('../docs/pictures/', import.meta.url));
const RIG = new URL('../test/browser/tunnels/rigged-deal.mjs', import.meta.url);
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

mkdirSync(FOLDER, { recursive: true });
const site = new Site({ NODE_OPTIONS: `--import=${RIG.href}`, GIVEN: JSON.stringify([middleGame()]) });
await site.start();
try {
  for (const device of ['laptop', 'phone'] as const) {
    const page = await site.open(device, { reducedMotion: 'reduce', deviceScaleFactor: device === 'phone' ? 2 : 1 });
    await playBots(page);
    await playTurns(page, 1);
    await decide(page, 'pick');
    await nextStep(page);
    await cameraAtRest(page);
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: `${FOLDER}${device}.jpg`, quality: 88 });
  }
} finally {
  await site.stop();
}
