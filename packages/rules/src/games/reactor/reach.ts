import { at, remembered, rememberedFor } from '../../index.ts';
import { cardOf, deckOf, FACTIONS } from './content.ts';
import { distance, type Hex } from './hex.ts';
import { SENSOR_RANGE, WALKABLE, waysFrom } from './map.ts';
import type { Card, Content, Faction } from './types.ts';

/** The most that one turn can do to get somewhere. */
interface Gait {
  readonly sp: number;
  /** The most steps in a turn with no teleport, with at least one, and so on. */
  readonly steps: readonly number[];
  readonly blink: number;
}

/** A guess at how often a turn has what a move takes: SP alone, a card or two, or a very good hand. */
const ODDS = { walk: 1, card: 0.25, hand: 0.01 } as const;
/** The steps that a card or two add to a turn. */
const STEPS_FROM_CARDS = 2;

/** By the number of teleports, the most steps that these SP and cards can buy. */
function mostSteps(sp: number, cards: readonly Card[]): number[] {
  const bests = Array.from({ length: sp + 1 }, (_, spent) => [spent]);
  for (const { cost, steps, blink } of cards) {
    for (let spent = sp; spent >= cost; spent--) {
      const best = at(bests, spent);
      for (const [before, rest] of at(bests, spent - cost).entries()) {
        const blinks = before + Number(blink > 0);
        best[blinks] = Math.max(best[blinks] ?? 0, rest + steps);
      }
    }
  }
  return at(bests, sp);
}

function gaitOf(content: Content, faction: Faction): Gait {
  const { sp } = content.factions[faction];
  const actions = deckOf(content, faction)
    .map((name) => cardOf(content, name))
    .filter(({ kind }) => kind === 'action');
  const moves = actions.filter(({ steps, blink }) => steps + blink > 0);
  // A draw can reshuffle the discards, and so bring back a card that this turn has played.
  const again = Array.from({ length: sp }, () => moves).flat();
  const draws = actions.filter(({ draw, cost }) => draw > 0 && cost <= sp);
  const ways = [
    mostSteps(sp, moves),
    ...draws.map((card) => mostSteps(moves.includes(card) ? sp : sp - card.cost, again)),
  ];
  const steps = Array.from({ length: Math.max(...ways.map(({ length }) => length)) }, (_, blinks) =>
    Math.max(...ways.flatMap((way) => way.slice(blinks))),
  );
  return { sp, steps, blink: Math.max(0, ...moves.map(({ blink }) => blink)) };
}

const discs = remembered((centre) => ({
  distances: WALKABLE.map((hex) => distance(centre, hex)),
  within: [] as number[][],
}));

/** The places in `WALKABLE` of the hexes within some range. */
export function indicesAround(centre: Hex, range: number): readonly number[] {
  const { distances, within } = discs(centre);
  return (within[range] ??= distances.flatMap((apart, index) => (apart <= range ? index : [])));
}

const WAYS = WALKABLE.map((hex) => waysFrom(hex).map((next) => WALKABLE.indexOf(next)));
/** More steps than any turn has. */
const TOO_FAR = 1000;

/** Lowers each hex's count of steps to what a walk over the open hexes needs, as far as `most` steps go. */
function walkOn(steps: number[], most: number, isOpen: readonly boolean[]): void {
  for (let count = 0; count < most; count++) {
    for (let index = steps.indexOf(count); index >= 0; index = steps.indexOf(count, index + 1)) {
      for (const next of at(WAYS, index)) if (isOpen[next] && at(steps, next) > count) steps[next] = count + 1;
    }
  }
}

/** Each hex's count of steps after one more teleport. */
function leapt(steps: readonly number[], range: number, isOpen: readonly boolean[]): number[] {
  const after = steps.map(() => TOO_FAR);
  steps.forEach((count, from) => {
    if (count === TOO_FAR) return;
    for (const to of indicesAround(at(WALKABLE, from), range))
      if (isOpen[to] && count < at(after, to)) after[to] = count;
  });
  return after;
}

/** From one hex of `WALKABLE` to each, the odds that a turn has the means to get there unseen. 0 is never. */
export type Reach = readonly Float64Array[];

function reachOf(gait: Gait, seeker: Hex | undefined): Reach {
  const isOpen = WALKABLE.map((hex) => seeker === undefined || distance(hex, seeker) > SENSOR_RANGE);
  const oddsOf = (blinks: number, steps: number): number => {
    if (blinks === 0 && steps <= gait.sp) return ODDS.walk;
    return (blinks === 0 ? steps <= gait.sp + STEPS_FROM_CARDS : blinks === 1 && steps < gait.sp - 1)
      ? ODDS.card
      : ODDS.hand;
  };
  return WALKABLE.map((_, from) => {
    let odds = new Float64Array(WALKABLE.length);
    let steps: number[] = WALKABLE.map((_, index) => (index === from ? 0 : TOO_FAR));
    for (const [blinks, most] of gait.steps.entries()) {
      if (blinks > 0) steps = leapt(steps, gait.blink, isOpen);
      walkOn(steps, most, isOpen);
      odds = odds.map((best, to) => {
        const count = at(steps, to);
        return count > most || best >= oddsOf(blinks, count) ? best : oddsOf(blinks, count);
      });
    }
    return odds;
  });
}

const gaitsOf = rememberedFor((content: Content) => FACTIONS.map((faction) => gaitOf(content, faction)));
const reaches = remembered((text) => {
  const { gait, seeker } = JSON.parse(text) as { gait: Gait; seeker?: Hex };
  return reachOf(gait, seeker);
});

/** Where one turn can take a Casket, with any hand of its deck, without a move to a hex that the seeker senses. */
export function unseenReach(content: Content, faction: Faction, seeker: Hex | undefined): Reach {
  return reaches(JSON.stringify({ gait: at(gaitsOf(content), FACTIONS.indexOf(faction)), seeker }));
}
