// The process behind `pnpm bench page`. It runs from source, as it drives the browser with the tests' own helpers.
import { parseArgs } from 'node:util';
import { Site } from '../../test/browser/support/site.ts';
import { bundled } from '../../test/bundled.ts';
import { medians, progress } from '../src/figures.ts';
import { TITLES } from './games.ts';
import { openBoard, type Opening } from './opening.ts';
import { chooseGame, newPhone } from './phone.ts';
import { play } from './playing.ts';
import { openSlowLine } from './slow-line.ts';

const { quick, game } = parseArgs({ options: { quick: { type: 'boolean' }, game: { type: 'string' } } }).values;
const chosen = Object.entries(TITLES).filter(([id]) => id === (game ?? id));
if (chosen.length === 0) throw new Error(`--game takes one of ${Object.keys(TITLES).join(', ')}.`);
const COLD_VISITS = quick ? 1 : 3;

const positions = Object.values(TITLES).flatMap(({ late }) => late ?? []);
const rigging = { NODE_OPTIONS: `--import=${bundled('rigged-deal').href}`, GIVEN: JSON.stringify(positions) };
const site = new Site(rigging, { pixelRatio: 2 });

async function closePages(): Promise<void> {
  const faults = await site.clear();
  if (faults.length > 0) throw new Error(`The page had faults:\n${faults.join('\n')}`);
}

/** A first visit, and with `returns` a second one in a new tab. */
async function visit(title: string, returns: boolean): Promise<{ first: Opening; second?: object }> {
  const line = await openSlowLine(site.server.url);
  site.onClear(() => line.close());
  const page = await newPhone(site, line.url);
  await chooseGame(page, line.url, title);
  const first = await openBoard(page, line);
  if (!returns) return { first };

  await page.close();
  const asked = line.requests.length;
  const tab = await page.context().newPage();
  await chooseGame(tab, line.url, title);
  const { boardMs, kilobytes } = await openBoard(tab, line);
  // The page itself is always asked for, and the answer is that it has not changed.
  const files = line.requests.slice(asked).filter((path) => path !== '/' && !path.startsWith('/api/'));
  return { first, second: { boardMs, kilobytes, filesFetched: files.length } };
}

const figures: Record<'cold' | 'secondVisit' | 'playing', Record<string, unknown>> = {
  cold: {},
  secondVisit: {},
  playing: {},
};
try {
  await site.start();
  for (const [id, listed] of chosen) {
    progress(listed.title);
    const runs: Opening[] = [];
    while (runs.length < COLD_VISITS) {
      const { first, second } = await visit(listed.title, runs.length === 0);
      await closePages();
      runs.push(first);
      figures.secondVisit[id] ??= second;
    }
    const times = runs.map(({ boardMs }) => boardMs);
    figures.cold[id] = { ...medians(runs), leastMs: Math.min(...times), mostMs: Math.max(...times) };
    figures.playing[id] = await play(site, listed);
    await closePages();
  }
} finally {
  await site.stop();
}
process.send?.(figures, () => process.disconnect());
