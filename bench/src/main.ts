import { cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { isPinned } from './host.ts';
import { bots } from './parts/bots.ts';
import { cluster } from './parts/cluster.ts';
import { compare } from './parts/compare.ts';
import { durable } from './parts/durable.ts';
import { history } from './parts/history.ts';
import { leak } from './parts/leak.ts';
import { neighbour } from './parts/neighbour.ts';
import { page } from './parts/page.ts';
import { playouts } from './parts/playouts.ts';
import { resume } from './parts/resume.ts';
import { scale } from './parts/scale.ts';
import { sleeping } from './parts/sleeping.ts';
import { watching } from './parts/watching.ts';
import { record } from './recordings.ts';

const PARTS = {
  compare: (isQuick: boolean) => compare(record(), isQuick),
  durable: (isQuick: boolean) => durable(record(), isQuick),
  cluster: (isQuick: boolean) => cluster(record(), isQuick),
  bots: (isQuick: boolean) => bots(record(), isQuick),
  scale: (isQuick: boolean) => scale(record(), isQuick),
  resume: (isQuick: boolean) => resume(record(), isQuick),
  leak: (isQuick: boolean) => leak(record(), isQuick),
  neighbour: (isQuick: boolean) => neighbour(record(), isQuick),
  watching: (isQuick: boolean) => watching(record(), isQuick),
  history,
  page,
  sleeping,
  playouts: (isQuick: boolean) => Promise.resolve(playouts(isQuick)),
};

function rounded(_: string, value: unknown): unknown {
  return typeof value === 'number' ? Number(value.toFixed(value < 100 ? 2 : 0)) : value;
}

function print(figures: object): void {
  for (const [name, value] of Object.entries(figures) as [string, unknown][]) {
    const isTable = Object.values(Object(value) as object).some((item) => typeof item === 'object');
    if (isTable) console.table(value);
    else console.log(`${name}:`, value);
  }
}

await new Command('pnpm bench')
  .description('Measures the server and the page. See docs/developers/benchmarks.md and docs/developers/page-speed.md.')
  .addArgument(new Argument('[part]', 'what to measure').choices(Object.keys(PARTS)).default('compare'))
  .option('--quick', 'fewer and smaller runs', false)
  .option('--game <id>', 'for the part "page": only this game')
  .option('--json', 'print the result as JSON', false)
  .action(async (part: keyof typeof PARTS, { quick, json, game }: { quick: boolean; json: boolean; game?: string }) => {
    const pinned = isPinned && part !== 'page';
    const machine = { processor: cpus()[0]?.model, cores: cpus().length, node: process.version, pinned };
    const text = JSON.stringify({ ...(await PARTS[part](quick, game)), machine }, rounded);
    if (json) console.log(text);
    else print(JSON.parse(text) as object);
  })
  .parseAsync();
