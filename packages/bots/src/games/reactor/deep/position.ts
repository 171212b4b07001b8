// A duel between two Caskets, with just what a plan goes by. Damage that is yet to be rolled counts as its mean.
import { at, type Seat } from '@foolsgold/rules';
import {
  type Casket,
  FACINGS,
  FACTIONS,
  type Field,
  scanCostOf,
  searchRangeOf,
  type Side,
  type State,
} from '@foolsgold/rules/reactor';
import { placeOf } from '../suspicion.ts';
import { handOf, type HeldCard, isStandard } from './cards.ts';
import { type Place, type Reactors, setOf } from './hall.ts';

/** The options of a match. */
export interface Terms {
  readonly reactors: number;
  readonly plantCost: number;
  readonly scanCost: number;
  readonly scanRadius: number;
  readonly searchRange: number;
  readonly isTimeBomb: boolean;
}

/** A `Body` with its cards. */
export interface Machine {
  readonly faction: number;
  readonly fullSp: number;
  hand: readonly HeldCard[];
  place: Place;
  facing: number;
  sp: number;
  steps: number;
  turned: boolean;
  moved: number;
  planted: boolean;
  kept: number;
  hp: number;
  /** The hit points with which it has yet to return from a fall. */
  returns: number;
  armour: number;
  brace: number;
  wounds: number;
  slowed: number;
}

/** Whoever makes a copy may change it, until it is handed on. */
export interface Position {
  readonly terms: Terms;
  /** Whose turn it is: that of `me`. */
  side: Side;
  me: Machine;
  foe: Machine;
  round: number;
  lastRound: number;
  isHidden: boolean;
  charges: Reactors;
  destroyed: Reactors;
  /** The Saboteur's payoff, once the game is decided. */
  ending: number | undefined;
}

/** All that slows takes this many SP. */
const SLOWING = 2;

/** Whether a game is one that positions can stand for. */
export function isModelled({ mission, stage, content }: Field): boolean {
  return stage === 'play' && (mission === 'duel' || mission === 'time-bomb') && isStandard(content);
}

/** Spelled out, because a spread is many times slower. */
export function copyOfMachine(machine: Machine): Machine {
  return {
    faction: machine.faction,
    fullSp: machine.fullSp,
    hand: machine.hand,
    place: machine.place,
    facing: machine.facing,
    sp: machine.sp,
    steps: machine.steps,
    turned: machine.turned,
    moved: machine.moved,
    planted: machine.planted,
    kept: machine.kept,
    hp: machine.hp,
    returns: machine.returns,
    armour: machine.armour,
    brace: machine.brace,
    wounds: machine.wounds,
    slowed: machine.slowed,
  };
}

/** The copy has its own `me`, and shares `foe`. */
export function copyOf(position: Position, me: Machine = position.me, foe: Machine = position.foe): Position {
  const { terms, side, round, lastRound, isHidden, charges, destroyed, ending } = position;
  return { terms, side, me: copyOfMachine(me), foe, round, lastRound, isHidden, charges, destroyed, ending };
}

function machineOf({ content }: State, { faction, body, hand, draw, discard }: Casket): Machine {
  if (!faction || !body) throw new RangeError('A Casket is not yet on the map.');
  const army = content.factions[faction];
  const { sp, steps, turned, moved, planted, kept, armour, brace, wounds, slowed } = body;
  return {
    faction: FACTIONS.indexOf(faction),
    fullSp: army.sp,
    hand: handOf(hand),
    place: placeOf(body.hex),
    facing: FACINGS.indexOf(body.facing),
    sp,
    steps,
    turned,
    moved,
    planted,
    kept,
    hp: hand.length + draw.length + discard.length,
    returns: body.returned ? 0 : army.returns,
    armour,
    brace,
    wounds,
    slowed,
  };
}

export function positionOf(world: State, seat: Seat): Position {
  const { options, caskets, round, lastRound } = world;
  const { reactors, plantCost, scanRadius } = options;
  const [scanCost, searchRange] = [scanCostOf(world), searchRangeOf(world)];
  return {
    terms: { reactors, plantCost, scanCost, scanRadius, searchRange, isTimeBomb: world.mission === 'time-bomb' },
    side: at(caskets, seat).side,
    me: machineOf(world, at(caskets, seat)),
    foe: machineOf(world, at(caskets, 1 - seat)),
    round,
    lastRound,
    isHidden: caskets.some(({ hidden }) => hidden),
    charges: setOf(world.charges.map(({ reactor }) => reactor)),
    destroyed: setOf(world.destroyed),
    ending: undefined,
  };
}

export function hurt(machine: Machine, damage: number): void {
  machine.hp -= damage;
  if (machine.hp > 0 || machine.returns === 0) return;
  machine.hp = machine.returns;
  machine.returns = machine.wounds = 0;
}

/** Ends the game if a Casket has fallen. */
export function judge(position: Position): void {
  const [hasLost, hasWon] = [position.me.hp <= 0, position.foe.hp <= 0];
  if (hasLost && hasWon) position.ending ??= 1 / 2;
  else if (hasLost || hasWon) position.ending ??= Number(hasWon === (position.side === 'saboteur'));
}

/** What the start of a turn does to a Casket, besides giving it SP. */
export function refresh(machine: Machine): void {
  const { wounds } = machine;
  machine.turned = machine.planted = false;
  machine.steps = machine.moved = machine.kept = machine.brace = machine.slowed = 0;
  machine.wounds = Math.max(0, wounds - 1);
  hurt(machine, wounds);
}

/** The start of the other side's turn. `luck`, from 0 to 1, settles whether an attack that may have slowed it did. */
export function handedOver(position: Position, luck: number): Position {
  const next = copyOf(position, position.foe, position.me);
  const { me } = next;
  next.side = position.side === 'saboteur' ? 'defender' : 'saboteur';
  if (next.side === 'saboteur' && ++next.round > next.lastRound) next.ending ??= 0;
  me.sp = me.fullSp + me.kept - (me.slowed > luck * SLOWING ? SLOWING : 0);
  refresh(me);
  judge(next);
  return next;
}
