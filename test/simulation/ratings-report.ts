// Prints the figures of docs/developers/ratings.md. Run it with `npx tsx --conditions=source`.
import { findGame } from '../../packages/rules/src/games/index.ts';
import { type Club, luckOf, orderIn } from './rated-club.ts';

const KINDS = ['random', 'steady', 'sharp'];
const DEEP_COVER = { sensors: 'motion', scanRadius: 2, firstSeat: 'random' };

function clubOf(id: string, sizes: number[], matches: number, members: string[]): Club {
  const options = id === 'reactor' ? DEEP_COVER : {};
  return { game: findGame(id)!, options, sizes, matches, members, seed: 'report' };
}

for (const [id, sizes, matches] of [
  ['dark-cave', [2], 500],
  ['dark-cave', [4, 5, 6], 120],
  ['saboteur', [4, 5], 100],
  ['saboteur-2', [4, 5], 50],
  ['caverns', [3, 4], 80],
  ['reactor', [2], 120],
] as const) {
  const { means, wins, inOrder, settledAfter } = orderIn(
    clubOf(id, [...sizes], matches, [...KINDS, ...KINDS, ...KINDS]),
    KINDS,
  );
  const kinds = means.map((mu, kind) => `${Math.round(1500 + mu)} (${Math.round(100 * wins[kind])}%)`);
  console.log(
    [id, sizes.join(), matches, ...kinds, `${Math.round(inOrder * 27)} of 27`, Math.round(settledAfter)].join(' | '),
  );
}

for (const [id, sizes, matches] of [
  ['saboteur', [3, 4], 300],
  ['dark-cave', [3, 5], 300],
  ['reactor', [2, 3], 200],
] as const) {
  const { rated, blind } = luckOf(clubOf(id, [...sizes], matches, Array(5).fill('steady')), 'saboteur');
  console.log([id, sizes.join(), matches, Math.round(blind), Math.round(rated)].join(' | '));
}
console.log(`${Math.round(process.cpuUsage().user / 1e6)} s of CPU`);
