import { DETONATE_COST, ESCAPE_COST, SENSOR_RANGE, ZERO_HOUR } from '@foolsgold/rules/reactor';
import { bestVolley, blowsOf, evasionOf } from './blows.ts';
import { choresOf, deadlineOf, isWrecked } from './chores.ts';
import { apart, arcFrom, NO_WAY, PLACES, SIZE, stepsToExit, strides, walksPast } from './hall.ts';
import { blinked, detonated, escaped, faced, fareFor, faresOf, guarded, type Line, lineFrom } from './line.ts';
import { planted, struck, THREAT_RANGE, turnsTowards, walked } from './line.ts';
import type { Position } from './position.ts';

/** The Saboteur's expected payoff, if the turn ends in this position. */
export type Appraisal = (position: Position) => number;

/** A whole turn, and the payoff that its maker expects. */
export interface Turn {
  readonly line: Line;
  readonly worth: number;
}

/** What a hit point of one's own is worth in damage to the foe. */
const DEARNESS = { saboteur: 1.5, defender: 0.3 };
/** What it costs in an even game to use up a move card, for each SP that it saves. */
const THRIFT = 0.01;
/** Of two turns that come to the same, the cheaper is played. */
const SPARE_SP = 1e-5;
/** For so many of the best walks, it is also tried to go a longer way or to pay for a turn. */
const POLISHED = 4;

export function worthOf({ position, kill = 0, saved }: Line, appraise: Appraisal): number {
  const payoff = position.ending ?? appraise(position);
  const worth = kill + (1 - kill) * (position.side === 'saboteur' ? payoff : 1 - payoff);
  const { sp } = position.me;
  return worth * (1 - 4 * THRIFT * (1 - worth) * Math.max(0, saved - sp)) + SPARE_SP * sp;
}

/** For each place, the cheapest walk there from any of these lines. One who is hidden has a quiet one too. */
function walksFrom(sources: readonly Line[], fares: readonly number[]): Line[] {
  const [first] = sources;
  if (!first) return [];
  const post = first.position.foe.place;
  const [open, quiet] = [walksPast(post, false), first.position.isHidden ? walksPast(post, true) : undefined];
  const walks: Line[] = [];
  for (const to of PLACES) {
    let most = -NO_WAY;
    for (let table = quiet ?? open; ; table = open) {
      let chosen: Line | undefined;
      let length = 0;
      for (const source of sources) {
        const { me, isHidden } = source.position;
        const steps = table[me.place * SIZE + to] ?? NO_WAY;
        const left = me.sp - fareFor(source, steps, fares);
        if (left < 0 || (table === quiet && !isHidden) || left - steps / NO_WAY <= most) continue;
        [chosen, length, most] = [source, steps, left - steps / NO_WAY];
      }
      if (chosen) walks.push(walked(chosen, to, length, table === quiet, fares));
      if (table === open) break;
    }
  }
  return walks;
}

function blinksFrom(start: Line): Line[] {
  const { me, foe } = start.position;
  const card = me.hand.find(({ blink, cost }) => blink > 0 && cost <= me.sp);
  if (!card) return [];
  const landings = PLACES.filter((to) => to !== me.place && to !== foe.place && apart(me.place, to) <= card.blink);
  return landings.map((to) => blinked(start, card, to));
}

function hasFoeInFront({ position: { me, foe } }: Line): boolean {
  return arcFrom(me.place, me.facing, foe.place) === 0;
}

/** Turned far enough to have the foe in front, if the free turn does not do and SP can. */
function squared(line: Line): Line | undefined {
  const { me, foe } = line.position;
  const paid = Math.abs(turnsTowards(me, foe.place)) - (me.turned ? 1 : 2);
  return paid > 0 && paid <= me.sp && !hasFoeInFront(faced(line, 0)) ? faced(line, paid) : undefined;
}

function volleyFrom(line: Line, reserve: number): Line | undefined {
  const { me, foe, side, destroyed } = line.position;
  const blows = me.sp > reserve ? blowsOf(me, foe, destroyed !== 0) : [];
  const volley = blows.length > 0 ? bestVolley(blows, me.sp - reserve, DEARNESS[side]) : blows;
  return volley.length > 0 ? struck(line, volley) : undefined;
}

/** The best attacks from where a line ends, with a turn that is free and with one that is paid for. */
export function strikesFrom(line: Line): Line[] {
  const strikes: Line[] = [];
  if (line.kill !== undefined || line.position.me.sp === 0) return strikes;
  const paying = squared(line);
  const [free, paid] = [volleyFrom(faced(line, 0), 0), paying && volleyFrom(paying, 0)];
  if (free) strikes.push(free);
  if (paid) strikes.push(paid);
  return strikes;
}

/** Attacks that leave SP for a walk. They come first, since a walk spoils the aim. */
function openingShots(start: Line): Line[] {
  const aimed = hasFoeInFront(start) ? start : (squared(start) ?? faced(start, 0));
  const shots: Line[] = [];
  for (let shot = volleyFrom(aimed, 0); shot; shot = volleyFrom(aimed, shot.position.me.sp + 1)) shots.push(shot);
  return shots;
}

/** For each reactor, the plants that can follow these walks. */
function plantsAfter(walks: readonly Line[], position: Position): Line[][] {
  const { side, terms, me, round, charges, destroyed } = position;
  if (side !== 'saboteur' || round >= deadlineOf(position) || me.hand.length === 0) return [];
  const able = walks.filter((walk) => walk.position.me.sp >= terms.plantCost);
  const plants = new Map<number, Line[]>();
  for (const { reactor, berth } of choresOf(terms, me.fullSp, charges | destroyed).stops) {
    for (const walk of able) {
      if (walk.position.me.place === berth)
        plants.set(reactor, [...(plants.get(reactor) ?? []), planted(walk, reactor)]);
    }
  }
  // The quiet ones first, by which `walksFrom` knows that there are any.
  const loudness = (line: Line): number => Number(!line.position.isHidden);
  return [...plants.values()].map((lines) => lines.sort((one, other) => loudness(one) - loudness(other)));
}

/** The same walk by a longer way, for each step up in how hard that makes it to hit. */
function detoursOf({ before, act, position }: Line, fares: readonly number[]): Line[] {
  const { me, foe, isHidden, side } = position;
  const isStuck = isHidden && apart(me.place, foe.place) <= SENSOR_RANGE;
  if (!before || act.type !== 'walk' || side !== 'saboteur' || isStuck) return [];
  if (strides(me.place, foe.place) > THREAT_RANGE) return [];
  const detours: Line[] = [];
  // A single step cannot end where it began.
  for (let more = act.steps === 0 ? 2 : 1, evasion = evasionOf(me.moved); ; more++) {
    if (fareFor(before, act.steps + more, fares) > before.position.me.sp) return detours;
    if (evasionOf(me.moved + more) === evasion) continue;
    evasion = evasionOf(me.moved + more);
    detours.push(walked(before, me.place, act.steps + more, isHidden, fares));
  }
}

function mayDetonate({ side, charges, me, terms, round }: Position): boolean {
  const isTime = !terms.isTimeBomb || round === ZERO_HOUR;
  return side === 'saboteur' && charges !== 0 && !me.planted && me.sp >= DETONATE_COST && isTime;
}

function mayEscape(position: Position): boolean {
  const { side, me } = position;
  return side === 'saboteur' && me.sp >= ESCAPE_COST && isWrecked(position) && stepsToExit(me.place) === 0;
}

/** The ways to play the rest of a turn that are worth a thought, for one who can see the foe. */
export function turnsFrom(position: Position, appraise: Appraisal): Turn[] {
  const [start, fares] = [lineFrom(position), faresOf(position.me)];
  const turns: Turn[] = [];
  const offer = (line: Line): number => {
    const worth = worthOf(line, appraise);
    turns.push({ line, worth });
    return worth;
  };
  const walks = walksFrom([start, ...blinksFrom(start)], fares);
  const afterShots = openingShots(start).flatMap((shot) => walksFrom([shot], fares));
  const afterPlants = plantsAfter(walks, position).flatMap((plants) => walksFrom(plants, fares));
  const rests: Turn[] = [];
  for (const walk of [...walks, ...afterShots, ...afterPlants]) {
    const strikes = strikesFrom(walk);
    for (const strike of strikes) offer(guarded(strike, 0));
    if (strikes.length === 0 || position.side === 'saboteur') {
      rests.push({ line: walk, worth: offer(guarded(faced(walk, 0), 0)) });
    }
    if (mayDetonate(walk.position)) offer(detonated(faced(walk, 0)));
    if (!mayEscape(walk.position)) continue;
    for (const way of [walk, ...detoursOf(walk, fares)]) {
      if (mayEscape(way.position)) offer(escaped(guarded(faced(way, 0), ESCAPE_COST)));
    }
  }
  for (const { line } of rests.sort((one, other) => other.worth - one.worth).slice(0, POLISHED)) {
    for (const way of [line, ...detoursOf(line, fares)]) {
      const turned = squared(way);
      if (turned) offer(guarded(turned, 0));
      if (way !== line) offer(guarded(faced(way, 0), 0));
    }
  }
  return turns;
}

export function bestOf(turns: readonly Turn[]): Turn {
  return turns.reduce((chosen, turn) => (turn.worth > chosen.worth ? turn : chosen));
}
