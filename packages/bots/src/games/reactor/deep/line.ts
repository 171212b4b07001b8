// A line is a turn so far. Each function here makes it longer by one act.
import {
  ALARM_SP,
  DETONATE_COST,
  ESCAPE_COST,
  type Hex,
  MOST_ARMOUR,
  MOST_WOUNDS,
  OVERTIME,
  SENSOR_RANGE,
  SHOCKWAVE,
} from '@foolsgold/rules/reactor';
import { type Blow, blowsOf, killChance, reactionTo } from './blows.ts';
import type { HeldCard } from './cards.ts';
import { isWrecked } from './chores.ts';
import { apart, bearing, bitOf, isShocked, type Place, strides } from './hall.ts';
import { copyOf, copyOfMachine, hurt, judge, type Machine, type Position, refresh } from './position.ts';

export type Act =
  | { readonly type: 'walk'; readonly steps: number }
  | { readonly type: 'sweep'; readonly route: readonly Place[] }
  | { readonly type: 'blink'; readonly card: HeldCard }
  | { readonly type: 'attack' | 'guard'; readonly cards: readonly HeldCard[] }
  | { readonly type: 'plant'; readonly reactor: number }
  | { readonly type: 'scan'; readonly hex: Hex }
  | { readonly type: 'begin' | 'face' | 'detonate' | 'escape' };

export interface Line {
  /** As it is after `act`, if the foe has survived. */
  readonly position: Position;
  readonly act: Act;
  readonly before: Line | undefined;
  /** The steps of all its walks, and the SP that move cards have saved on them. */
  walked: number;
  saved: number;
  /** The chance that the foe has been killed. Undefined until it is attacked. */
  kill: number | undefined;
}

/** A brace is of no use against a foe who is more steps away. */
export const THREAT_RANGE = 11;

export function lineFrom(position: Position): Line {
  return { position, act: { type: 'begin' }, before: undefined, walked: 0, saved: 0, kill: undefined };
}

export function extended(before: Line, act: Act, cost: number): Line {
  const position = copyOf(before.position);
  position.me.sp -= cost;
  return { position, act, before, walked: before.walked, saved: before.saved, kill: before.kill };
}

/** The SP of no step in a turn, of one, and so on, with the move cards in hand, as far as the turn can pay. */
export function faresOf({ sp, steps, hand }: Machine): number[] {
  const boosts = hand.filter((card) => card.steps > 0).sort((one, other) => other.steps - one.steps);
  const fares: number[] = [];
  for (;;) {
    let [owed, fare] = [Math.max(0, fares.length - steps), 0];
    for (const { steps: gain, cost } of boosts) {
      if (Math.min(gain, owed) > cost) [owed, fare] = [Math.max(0, owed - gain), fare + cost];
    }
    if (fare + owed > sp) return fares;
    fares.push(fare + owed);
  }
}

/** The SP of so many more steps. */
export function fareFor({ walked }: Line, steps: number, fares: readonly number[]): number {
  return walked + steps < fares.length ? (fares[walked + steps] ?? 0) - (fares[walked] ?? 0) : Infinity;
}

export function walked(before: Line, to: Place, steps: number, isQuiet: boolean, fares: readonly number[]): Line {
  const fare = fareFor(before, steps, fares);
  const line = extended(before, { type: 'walk', steps }, fare);
  const { me } = line.position;
  const paid = Math.min(me.steps, steps);
  line.walked += steps;
  line.saved += steps - paid - fare;
  line.position.isHidden &&= isQuiet;
  me.steps -= paid;
  me.moved += steps;
  me.place = to;
  return line;
}

export function blinked(before: Line, card: HeldCard, to: Place): Line {
  const line = extended(before, { type: 'blink', card }, card.cost);
  const { me, foe } = line.position;
  line.position.isHidden &&= apart(to, foe.place) > SENSOR_RANGE;
  me.moved += apart(me.place, to);
  me.place = to;
  return line;
}

/** The 60° turns from facing one place to facing another: above 0 clockwise. */
export function turnsTowards({ place, facing }: Machine, other: Place): number {
  return ((bearing(place, other) - facing + 8) % 6) - 2;
}

function turn(machine: Machine, other: Place, most: number): void {
  machine.facing = (machine.facing + Math.max(-most, Math.min(most, turnsTowards(machine, other))) + 6) % 6;
}

/** Turns towards the foe, by the free turn and `paid` more. */
export function faced(before: Line, paid: number): Line {
  const { me, foe } = before.position;
  const turns = paid + (me.turned ? 0 : 1);
  if (turns === 0 || turnsTowards(me, foe.place) === 0) return before;
  const line = extended(before, { type: 'face' }, paid);
  turn(line.position.me, foe.place, turns);
  line.position.me.turned = true;
  return line;
}

export function struck(before: Line, blows: readonly Blow[]): Line {
  const line = extended(before, { type: 'attack', cards: blows.map(({ card }) => card) }, 0);
  const { position } = line;
  const [me, foe] = [position.me, (position.foe = copyOfMachine(position.foe))];
  const kill = (line.kill = killChance(blows, me, foe, true));
  let [dealt, missed] = [0, 1];
  for (const { card, lands, damage } of blows) {
    dealt += damage;
    missed *= 1 - lands;
    me.sp -= card.cost;
    me.hp += Math.min(lands * card.drain, damage) - card.burn;
    foe.wounds = Math.min(MOST_WOUNDS, foe.wounds + lands * card.bleed);
    foe.slowed += lands * Math.max(0, card.slow - foe.slowed);
  }
  dealt = Math.max(0, dealt - (1 - missed) * reactionTo(me, foe));
  if (foe.returns > 0) hurt(foe, dealt);
  else {
    // One who survives has had the lesser part of the damage.
    const survived = Math.max(0, dealt - kill * (foe.hp + 1)) / Math.max(0.01, 1 - kill);
    foe.hp = Math.max(1, foe.hp - survived);
    foe.wounds = Math.min(foe.wounds, foe.hp - 1);
  }
  position.isHidden = false;
  judge(position);
  return line;
}

/** Puts the SP that are left, but for `reserve`, into armour and then into bracing. */
export function guarded(before: Line, reserve: number): Line {
  const { me, foe, isHidden } = before.position;
  // One who is hidden has better uses for its move cards than to pay for a guard.
  const budget = me.sp - reserve - (isHidden ? before.saved : 0);
  if (budget <= 0) return before;
  const cards: HeldCard[] = [];
  let [spent, armour, brace] = [0, me.armour, me.brace];
  for (const card of me.hand) {
    if (card.armour === 0 || armour >= MOST_ARMOUR || spent + card.cost > budget) continue;
    cards.push(card);
    [spent, armour] = [spent + card.cost, armour + card.armour];
  }
  for (const card of strides(me.place, foe.place) > THREAT_RANGE ? [] : me.hand) {
    if (card.brace === 0 || spent + card.cost > budget) continue;
    cards.push(card);
    [spent, brace] = [spent + card.cost, brace + card.brace];
  }
  if (cards.length === 0) return before;
  const line = extended(before, { type: 'guard', cards }, spent);
  line.position.me.armour = armour;
  line.position.me.brace = brace;
  return line;
}

export function planted(before: Line, reactor: number): Line {
  const line = extended(before, { type: 'plant', reactor }, before.position.terms.plantCost);
  const { position } = line;
  position.charges |= bitOf(reactor);
  position.me.planted = true;
  if (!position.isHidden) (position.foe = copyOfMachine(position.foe)).kept += ALARM_SP;
  return line;
}

/** The blast, and the round for which it stuns both. */
export function detonated(before: Line): Line {
  const line = extended(before, { type: 'detonate' }, DETONATE_COST);
  const { position } = line;
  const [me, foe] = [position.me, (position.foe = copyOfMachine(position.foe))];
  if (isShocked(me.place, position.charges)) hurt(me, SHOCKWAVE.damage);
  if (isShocked(foe.place, position.charges)) hurt(foe, SHOCKWAVE.damage);
  judge(position);
  position.destroyed |= position.charges;
  position.charges = 0;
  position.isHidden = false;
  if (isWrecked(position) && !isWrecked(before.position)) position.lastRound = position.round + OVERTIME;
  refresh(foe);
  judge(position);
  if (++position.round > position.lastRound) position.ending ??= 0;
  refresh(me);
  judge(position);
  turn(foe, me.place, 1);
  turn(me, foe.place, 1);
  return line;
}

/** It wins, unless the Defender's free attack kills it. */
export function escaped(before: Line): Line {
  const line = extended(before, { type: 'escape' }, ESCAPE_COST);
  const { me, foe } = line.position;
  const risks = blowsOf(foe, me, true).map((blow) => killChance([blow], foe, me, false));
  line.position.ending ??= 1 - Math.max(0, ...risks);
  return line;
}
