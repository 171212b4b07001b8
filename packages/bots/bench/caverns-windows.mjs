// The CPU time of `deep` in Caverns, from a copy of its sight, with the timed windows apart: there no wait hides it.
// Run with: npx tsx --conditions=source packages/bots/bench/caverns-windows.mjs [PLAYERS] [GAMES]
// It needs Linux, which tells one thread's time.
import { readFileSync } from 'node:fs';
import { seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { caverns } from '@foolsgold/rules/caverns';
import { botsFor, playOut } from '../src/index.ts';

const [players = 4, games = 24] = process.argv.slice(2).map(Number);
const [sharp, ...others] = botsFor(caverns);
const deep = others.find(({ name }) => name === 'deep');
const moves = [];

/** The process's time includes the compiler's and the collector's threads, which an answer does not wait for. */
function clocks() {
  const { user, system } = process.cpuUsage();
  const [nanoseconds] = readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ');
  return { process: (user + system) / 1000, thread: Number(nanoseconds) / 1e6 };
}

for (let game = 0; game < games; game++) {
  const timed = {
    ...deep,
    move(sight, chance) {
      const copy = structuredClone(sight);
      const before = clocks();
      const move = deep.move(copy, chance);
      const after = clocks();
      const isWindow = sight.view.shared.prompt.type === 'window';
      moves.push({ game, isWindow, process: after.process - before.process, thread: after.thread - before.thread });
      return move;
    },
  };
  const match = startMatch(caverns, seededHead(caverns, players, `cold/${game}`));
  Array.from(playOut(match, [timed, ...Array(players - 1).fill(sharp)], seededChance(`cold/${game}/bots`)));
}

const KINDS = {
  windows: ({ isWindow }) => isWindow,
  "the first game's windows": ({ isWindow, game }) => isWindow && game === 0,
  'other moves': ({ isWindow }) => !isWindow,
};

const rows = Object.entries(KINDS).flatMap(([kind, isCounted]) =>
  ['thread', 'process'].map((clock) => {
    const times = moves.filter(isCounted).map((move) => move[clock]);
    times.sort((a, b) => a - b);
    const ms = (share) => Number(times[Math.ceil(share * times.length) - 1]?.toFixed(1));
    return { kind, clock, moves: times.length, median: ms(0.5), p99: ms(0.99), most: ms(1) };
  }),
);
console.table(rows);
