import type { Seat, View } from '../../index.ts';
import type { Facing, Hex } from './hex.ts';

export type Side = 'saboteur' | 'defender';
export type Mission = 'duel' | 'solo' | 'reversed' | 'time-bomb' | 'two-saboteurs';
export type Faction = 'church' | 'dwarves' | 'elves' | 'ossuarium';

export interface Options {
  /** `auto` goes by the seats: Solo for one, the duel for two, Two saboteurs for three. */
  readonly variant: Mission | 'auto';
  /** What seat 0 plays. */
  readonly firstSeat: Side | 'choice' | 'random';
  /** How far the seeker's own steps find a Casket: next to it (`motion`), or as far as the sensors reach (`sweep`). */
  readonly sensors: 'motion' | 'sweep';
  /** Solo is lost by being killed (`survive`), or already by being caught (`uncaught`). */
  readonly soloGoal: 'survive' | 'uncaught';
  readonly rounds: 8 | 10 | 12;
  readonly scanRadius: 2 | 5 | 6;
  readonly reactors: 3 | 4;
  readonly scanCost: 3 | 4;
  readonly plantCost: 2 | 3;
}

export type CardName = string;

/** A card is its figures. One that it lacks is 0. */
export interface Card {
  readonly kind: 'melee' | 'ranged' | 'action' | 'reaction';
  readonly cost: number;
  /** Its owner loses this many cards. */
  readonly burn: number;
  readonly damage: number;
  readonly range: number;
  /** Taken off the sum that it needs. */
  readonly aim: number;
  /** It cannot miss. */
  readonly sure: boolean;
  /** It ignores armour and bracing. */
  readonly pierce: boolean;
  /** Wounds that it opens, if any damage gets through. */
  readonly bleed: number;
  /** SP that the target's next turn lacks, if any damage gets through. Several do not add up. */
  readonly slow: number;
  /** The most cards that it wins back, one for each point of damage. */
  readonly drain: number;
  /** Steps that cost no SP. */
  readonly steps: number;
  /** How far it teleports. */
  readonly blink: number;
  /** Armour until its owner's next turn. */
  readonly brace: number;
  readonly armour: number;
  readonly draw: number;
  /** Damage that it takes off a hit. */
  readonly block: number;
  /** Damage that it deals to the attacker, with no armour or dice. */
  readonly thorns: number;
}

export interface Army {
  readonly sp: number;
  /** The hit points with which it returns from its first fall. */
  readonly returns: number;
  readonly deck: Readonly<Record<CardName, number>>;
}

export interface Content {
  readonly cards: Readonly<Record<CardName, Card>>;
  readonly factions: Readonly<Record<Faction, Army>>;
}

/** A Casket on the map. All of it is secret while the Casket is hidden. */
export interface Body {
  readonly hex: Hex;
  readonly facing: Facing;
  readonly sp: number;
  /** Steps that are paid for, by a card. */
  readonly steps: number;
  /** Whether this turn's free rotation is used. */
  readonly turned: boolean;
  /** Hexes moved in its latest turn. */
  readonly moved: number;
  /** Whether it has planted in its latest turn. */
  readonly planted: boolean;
  /** SP from alarms, kept for its next turn. */
  readonly kept: number;
  readonly armour: number;
  readonly brace: number;
  readonly wounds: number;
  /** SP that its next turn lacks. */
  readonly slowed: number;
  /** Its next turn has no SP. */
  readonly stunned: boolean;
  readonly returned: boolean;
}

export interface Piles {
  /** The top card first. */
  readonly draw: readonly CardName[];
  readonly hand: readonly CardName[];
  readonly discard: readonly CardName[];
  /** Removed by damage. */
  readonly lost: readonly CardName[];
}

export interface Footprint {
  readonly hex: Hex;
  readonly round: number;
  readonly hidden: boolean;
}

/** What everyone knows of a Casket, hidden or not. */
export interface Badge {
  readonly side: Side;
  readonly faction: Faction | null;
  readonly hidden: boolean;
  /** When and how it ceased to be hidden, if that happened in play. */
  readonly revealed: { readonly round: number; readonly by: Giveaway } | null;
  /** Found by a sensor or a scan, or killed. */
  readonly caught: boolean;
  readonly fallen: boolean;
}

/** Casket n belongs to seat n. In Solo, Casket 1 is the patrol and has no seat. */
export interface Casket extends Badge, Piles {
  /** `null` until it has taken its start. */
  readonly body: Body | null;
  readonly trail: readonly Footprint[];
}

export interface Charge {
  readonly reactor: number;
  readonly by: Seat;
}

export type Arc = 'front' | 'flank' | 'rear';

/** An attack that has hit, and is not yet settled. */
export interface Hit {
  readonly by: Seat;
  readonly target: Seat;
  readonly card: CardName;
  readonly damage: number;
}

/** A decision out of turn: a reaction, an attack on the alarm's SP, or the free attack on one who escapes. */
export type Question =
  | { readonly kind: 'reaction'; readonly seat: Seat; readonly hit: Hit }
  | { readonly kind: 'alarm' | 'parting'; readonly seat: Seat; readonly target: Seat };

export type Cause = 'escaped' | 'destroyed' | 'killed' | 'caught' | 'time' | 'both-fell' | 'stopped';

export interface Ending {
  readonly cause: Cause;
  readonly winner: Side | null;
  /** Solo, won by a Saboteur that stayed hidden until the blast. */
  readonly perfect: boolean;
}

/** The part of a position that is never secret. */
export interface PublicState {
  readonly options: Options;
  readonly content: Content;
  readonly mission: Mission;
  readonly stage: 'sides' | 'factions' | 'starts' | 'play';
  readonly round: number;
  readonly lastRound: number;
  readonly turn: Seat;
  readonly question: Question | null;
  /** Counts the questions asked, so that each has a clock of its own. */
  readonly asked: number;
  /** Whether the Casket in turn leaves once the questions are answered. */
  readonly escaping: boolean;
  readonly destroyed: readonly number[];
  readonly ending: Ending | null;
}

export interface State extends PublicState {
  readonly caskets: readonly Casket[];
  readonly charges: readonly Charge[];
  /** The dice, and the patrol's moves, that the latest move laid open. */
  readonly aired: readonly string[];
}

/** A body as it is seen, with the sizes of its piles. */
export interface Figure extends Body {
  readonly hp: number;
  readonly hand: number;
  readonly draw: number;
}

export interface Unit extends Badge {
  readonly placed: boolean;
  /** `null` if it is not on the map, or the viewer cannot see it. */
  readonly figure: Figure | null;
  /** Its route. The other side gets it when the game is over. */
  readonly trail: readonly Footprint[];
}

/** A position as far as someone knows it. */
export interface Field extends PublicState {
  readonly units: readonly Unit[];
  readonly charges: readonly Charge[];
}

export interface Own extends Omit<Piles, 'draw'> {
  /** The Caskets of its side, as that side sees them. */
  readonly team: readonly (Unit | null)[];
  readonly charges: readonly Charge[];
}

export type Move =
  | { readonly type: 'side'; readonly side: Side }
  | { readonly type: 'pick'; readonly faction: Faction }
  | { readonly type: 'start'; readonly hex: Hex; readonly facing: Facing }
  | { readonly type: 'step'; readonly hex: Hex }
  | { readonly type: 'scan'; readonly hex: Hex }
  | { readonly type: 'face'; readonly facing: Facing }
  | { readonly type: 'attack'; readonly card: CardName; readonly target: Seat }
  | { readonly type: 'play'; readonly card: CardName; readonly hex: Hex | null }
  | { readonly type: 'react'; readonly card: CardName }
  | { readonly type: 'plant'; readonly reactor: number; readonly card: CardName }
  | { readonly type: 'end'; readonly cards: readonly CardName[] }
  | { readonly type: 'detonate' }
  | { readonly type: 'escape' }
  | { readonly type: 'pass' };

export type Giveaway = 'sensor' | 'scan' | 'attack' | 'blast' | 'fall';
export type Harm = 'attack' | 'shockwave' | 'bleed' | 'burn' | 'thorns';

/** What one Casket did or suffered. It reaches the other side only while that Casket is in the open. */
export type Deed =
  | { readonly type: 'started'; readonly figure: Figure }
  | { readonly type: 'refilled'; readonly sp: number; readonly stunned: boolean }
  | { readonly type: 'stepped' | 'blinked'; readonly hex: Hex; readonly sp: number }
  | { readonly type: 'faced'; readonly facing: Facing; readonly sp: number }
  | { readonly type: 'played' | 'reacted'; readonly card: CardName }
  | { readonly type: 'planted'; readonly reactor: number }
  | { readonly type: 'scanned'; readonly hex: Hex; readonly found: boolean }
  | {
      readonly type: 'attacked';
      readonly target: Seat;
      readonly card: CardName;
      readonly arc: Arc;
      readonly dice: readonly [number, number];
      /** Less the darkness. */
      readonly sum: number;
      readonly need: number;
      readonly result: 'miss' | 'hit' | 'critical';
    }
  /** One defence die for each point that armour left: true if it cancelled its point. */
  | { readonly type: 'defended'; readonly absorbed: number; readonly dice: readonly boolean[] }
  | { readonly type: 'harmed'; readonly by: Harm; readonly damage: number; readonly hp: number }
  | { readonly type: 'wounded'; readonly wounds: number }
  | { readonly type: 'slowed'; readonly sp: number }
  | { readonly type: 'drained'; readonly cards: number; readonly hp: number }
  | { readonly type: 'returned'; readonly hp: number }
  | { readonly type: 'discarded'; readonly cards: number }
  | { readonly type: 'revealed'; readonly by: Giveaway; readonly figure: Figure; readonly charges: readonly number[] }
  | { readonly type: 'detonated'; readonly reactors: readonly number[] }
  | { readonly type: 'alarmed' | 'fleeing' | 'caught' | 'fell' };

export type Event =
  | (Deed & { readonly seat: Seat })
  | { readonly type: 'sided'; readonly sides: readonly Side[] }
  | { readonly type: 'picked'; readonly seat: Seat; readonly faction: Faction }
  | { readonly type: 'turn-began'; readonly seat: Seat; readonly round: number; readonly hidden: boolean }
  | { readonly type: 'ended'; readonly ending: Ending };

export interface Reactor {
  options: Options;
  content: Content;
  state: State;
  move: Move;
  shared: Field;
  own: Own;
  event: Event;
}

export type ReactorView = View<Reactor>;

/** All that one Casket's pilot goes by. */
export interface Outlook {
  readonly field: Field;
  readonly seat: Seat;
  readonly hand: readonly CardName[];
}
