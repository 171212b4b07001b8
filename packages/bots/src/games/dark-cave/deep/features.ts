import { STEP } from '../terrain.ts';
import { BOOTS, FIRST_PATH, GOBLIN, LINDWORM, PEEK, RAT, ROCKFALL, WEB } from './deck.ts';
import type { Habit } from './habit.ts';
import type { Miner } from './miner.ts';
import type { Model } from './model.ts';
import { Prowl } from './prowl.ts';
import { aimOf } from './walk.ts';
import { Way } from './way.ts';

const OF_LAST_DWARF = 22;
const OF_CLAN = OF_LAST_DWARF + 22;
export const FEATURES: number = 2 * OF_CLAN + 3;

// One position is described at a time, so all share these.
const features = new Float64Array(FEATURES);
const counts = new Int32Array(FIRST_PATH);
const way = new Way();
const prowl = new Prowl();

/** How many seats move before this one. */
function orderOf({ mover, miners }: Model, miner: Miner): number {
  return (miner.seat - mover.seat + miners.length) % miners.length;
}

/** About how many rounds a dwarf needs to get out, with any walk to a wrong goal. */
function roundsOf(model: Model, miner: Miner, habit: Habit): number {
  const { distances, exit, miners } = model;
  const aim = aimOf(model, miner, habit.style);
  const cost = distances.cost(exit, miner.node) + (aim === exit ? 0 : distances.cost(aim, miner.node) / 2);
  const wait = Number(miner.isParalysed) + orderOf(model, miner) / miners.length;
  return Math.min(20, cost / STEP / model.strideOf(miner) + wait);
}

/** The most that a card of this hand saves on `way`. */
function bestSaving({ cave }: Model, { hand, held }: Miner): number {
  let most = 0;
  for (let place = 0; place < 2 * held; place++) {
    const piece = cave.deck.pieces[2 * (hand[place >> 1] ?? 0) + (place & 1)];
    if (piece && way.fits(piece)) most = Math.max(most, way.saving(piece));
  }
  return most;
}

/** The steps of its next walk along `way` that a web or a creature takes from a dwarf. */
function stepsBarred(model: Model, miner: Miner): number {
  const { cave } = model;
  const steps = Math.min(model.strideOf(miner), way.last, way.dug + 1);
  for (let step = 0; step < steps; step++) {
    const from = way.nodes[step] ?? 0;
    const to = way.nodes[step + 1] ?? 0;
    if (model.hasCreature(to) || cave.webAt(from, cave.sideTo(from, to)) > miner.axes) return steps - step;
  }
  return 0;
}

function describeLast(model: Model, miner: Miner, start: number): void {
  const { exit, miners } = model;
  const stride = model.strideOf(miner);
  const order = orderOf(model, miner) / miners.length;
  let next = start;
  way.follow(model, miner.node, exit);
  const turns = Math.max(way.digs, Math.ceil(way.steps / stride)) + Number(miner.isParalysed);
  features[next++] = Math.min(60, way.length) / 20;
  features[next++] = way.digs / 4;
  features[next++] = (turns + order) / 4;
  features[next++] = 2 / (1 + turns + order);
  if (miner.aim !== exit) way.follow(model, miner.node, miner.aim);
  const saving = bestSaving(model, miner);
  const barred = stepsBarred(model, miner);
  const isInReach = miner.aim === exit && way.steps <= stride && barred === 0 && !miner.isParalysed;
  features[next++] = Number(miner.aim === exit);
  features[next++] = miner.hopes[exit] ?? 0;
  features[next++] = Math.min(60, way.length) / 20;
  features[next++] = way.digs / 4;
  features[next++] = Number(way.digs === 1);
  features[next++] = Math.min(12, way.dug) / 4;
  features[next++] = Math.min(8, saving) / 4;
  features[next++] = barred / 2;
  features[next++] = Number(isInReach && (way.digs === 0 || (way.digs === 1 && saving > 0)));
  features[next++] = Number(miner.isParalysed);
  features[next++] = miner.boots;
  features[next++] = Math.min(2, miner.axes);
  features[next++] = order;
  let help = 0;
  let company = 0;
  for (const other of miners) {
    if (other.clan !== miner.clan) company += Number(other.node === miner.node);
    else if (other !== miner && way.plot !== 0) help = Math.max(help, bestSaving(model, other));
  }
  features[next++] = Math.min(8, help) / 4;
  features[next++] = Math.min(1, company);
  features[next++] = Number(prowl.reaches(miner.node));
  features[next++] = Math.max(0, Math.min(3, turns - miner.held - model.pileSize / miners.length));
  features[next] = Math.min(5, miner.held) / 2 - 2;
}

/** Gives the goal that the clan's last dwarf is making for. */
function describeClan(model: Model, clan: number, habit: Habit, start: number): number {
  const { miners, cave } = model;
  let last: Miner | undefined;
  let longest = 0,
    second = 0,
    total = 0,
    workers = 0,
    inside = 0,
    gold = 0,
    saved = 0;
  let paths = 0,
    ladders = 0,
    fewest = 5,
    trust = 0,
    exposed = 0,
    axes = 0,
    hopes = 0,
    misled = 0;
  counts.fill(0);
  for (const miner of miners) {
    if (miner.clan !== clan) continue;
    workers += 1;
    gold += miner.gold;
    for (let place = 0; place < miner.held; place++) {
      const card = miner.hand[place] ?? 0;
      const piece = cave.deck.pieces[2 * card];
      if (!piece) counts[card] = (counts[card] ?? 0) + 1;
      else if (piece.hasLadder) ladders += 1;
      else paths += 1 / piece.shape.spaces.length;
    }
    if (miner.node === 0) {
      saved += miner.gold;
      continue;
    }
    const rounds = roundsOf(model, miner, habit);
    inside += 1;
    fewest = Math.min(fewest, miner.held);
    trust += clan === 0 ? miner.repute : -miner.repute;
    exposed += Number(prowl.reaches(miner.node));
    axes += miner.axes;
    hopes += miner.hopes[model.exit] ?? 0;
    misled += Number(miner.aim !== model.exit);
    total += rounds;
    second = Math.max(second, Math.min(longest, rounds));
    if (rounds >= longest) last = miner;
    longest = Math.max(longest, rounds);
  }
  if (!last) {
    features.fill(0, start, start + OF_CLAN);
    return -1;
  }
  describeLast(model, last, start);
  let next = start + OF_LAST_DWARF;
  features[next++] = longest / 6;
  features[next++] = second / 6;
  features[next++] = total / inside / 6;
  features[next++] = (inside - 1) / 2;
  features[next++] = (4 * workers) / miners.length - 2;
  features[next++] = gold / workers - 3;
  features[next++] = (gold - last.gold) / workers / 2;
  features[next++] = saved / workers / 2;
  features[next++] = paths / workers / 2;
  features[next++] = ladders;
  features[next++] = 2 / (1 + fewest) - 0.5;
  features[next++] = trust / inside - 0.5;
  features[next++] = exposed / 2;
  features[next++] = axes / 2;
  features[next++] = hopes / inside - 0.5;
  features[next++] = misled / 2;
  features[next++] = counts[LINDWORM] ?? 0;
  features[next++] = ((counts[RAT] ?? 0) + (counts[GOBLIN] ?? 0)) / 2;
  features[next++] = counts[WEB] ?? 0;
  features[next++] = counts[ROCKFALL] ?? 0;
  features[next++] = counts[BOOTS] ?? 0;
  features[next] = (counts[PEEK] ?? 0) * (1 - (last.hopes[model.exit] ?? 0));
  return last.aim;
}

/** The start of a turn as numbers of about 1 in size, this clan's first. They hold only until the next call. */
export function featuresOf(model: Model, habit: Habit, clan: number): Float64Array {
  prowl.explore(model, LINDWORM);
  const ours = describeClan(model, clan, habit, 0);
  const theirs = describeClan(model, 1 - clan, habit, OF_CLAN);
  features[2 * OF_CLAN] = Number(ours === theirs);
  features[2 * OF_CLAN + 1] = Math.min(20, model.pileSize) / 10 - 2;
  features[2 * OF_CLAN + 2] = model.miners.length === 2 ? 0 : (model.miners.length - 6) / 2;
  return features;
}
