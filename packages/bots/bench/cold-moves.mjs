// The CPU time of a move as a worker thread meets it: from a copy of the sight, which no cache has seen.
// Run with: npx tsx --conditions=source packages/bots/bench/cold-moves.mjs [BOT] [GAME]
import { seededChance, seededHead, startMatch } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import { botsFor, playOut } from '../src/index.ts';

const MOVES = 2000;
const [name = 'sharp', only] = process.argv.slice(2);

function timesOf(game, players) {
  const bot = botsFor(game).find((each) => each.name === name);
  const times = [];
  const timed = {
    ...bot,
    move(sight, chance) {
      const copy = structuredClone(sight);
      const before = process.cpuUsage();
      const move = bot.move(copy, chance);
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      return move;
    },
  };
  for (let number = 0; times.length < MOVES; number++) {
    const match = startMatch(game, seededHead(game, players, `cold/${number}`));
    Array.from(playOut(match, Array(players).fill(timed), seededChance(`cold/${number}/bots`)));
  }
  return times.sort((a, b) => a - b);
}

const chosen = games.filter(({ id }) => only === undefined || id === only);
const rows = chosen.flatMap((game) =>
  [game.players.min, game.players.max].map((players) => {
    const times = timesOf(game, players);
    const ms = (share) => Number(times[Math.ceil(share * times.length) - 1]?.toFixed(1));
    return { game: game.id, players, moves: times.length, median: ms(0.5), p99: ms(0.99), most: ms(1) };
  }),
);
console.table(rows);
