import { isRefusal, type Refusal, type Seat } from '@foolsgold/rules';
import {
  type Facing,
  type Faction,
  type Hex,
  type Move,
  type Outlook,
  reactor,
  type Side,
} from '@foolsgold/rules/reactor';
import type { Aim } from './aim.ts';

export type Tool = 'face' | 'scan' | 'plant' | 'detonate' | 'escape' | 'end';

/** What the player has picked so far. With no tool and no card, a hex is somewhere to walk. */
export interface Selection {
  readonly tool?: Tool | undefined;
  /** Places in the hand. */
  readonly cards?: readonly number[] | undefined;
  readonly hex?: Hex | undefined;
  readonly side?: Side;
  readonly faction?: Faction;
  /** The start hex, once it is settled and only the facing is open. */
  readonly start?: Hex;
}

/** A hex that can be picked. */
export interface Spot {
  readonly hex: Hex;
  readonly cost?: number;
  /** Going there gives the player away. */
  readonly warns?: boolean;
  readonly facing?: Facing;
  readonly moves: readonly Move[];
  readonly route?: readonly Hex[];
}

/** What is drawn on the floor while a player chooses. */
export interface Sketch {
  /** Single hexes to pick from. */
  readonly lit?: readonly Spot[];
  /** Where a walk or a teleport can end, and where it begins. */
  readonly reach?: { readonly from: Hex; readonly spots: readonly Spot[] };
  readonly route?: readonly Hex[];
  readonly isRisky?: boolean;
  readonly ghost?: { readonly seat: Seat; readonly hex: Hex; readonly facing: Facing };
  readonly scan?: { readonly centre: Hex; readonly radius: number };
  /** Where the latest scan found nothing. */
  readonly echo?: Sketch['scan'];
  readonly blast?: readonly Hex[];
  readonly sight?: { readonly from: Hex; readonly to: Hex; readonly isClear: boolean };
}

export type Step =
  | Tool
  | 'side'
  | 'faction'
  | 'start'
  | 'walk'
  | 'attack'
  | 'card'
  | 'blink'
  | 'reaction'
  | 'alarm'
  | 'parting';

export interface Offer {
  readonly step: Step;
  readonly spots: readonly Spot[];
  readonly spot?: Spot | undefined;
  /** What confirming would send; none while more has to be picked. */
  readonly moves: readonly Move[];
  readonly sketch: Sketch;
  /** The attack that is picked, or the best that a walk would allow. */
  readonly aim?: Aim | undefined;
  /** Confirming reveals a hidden player. */
  readonly warns?: boolean;
  /** Why the picked card cannot be played. */
  readonly refusal?: Refusal | undefined;
}

/** A seat's position, and in a lesson or a hint the moves to point at. */
export interface Situation extends Outlook {
  readonly lesson: readonly Move[] | null;
}

export function readLesson(lesson: readonly string[] | null): Move[] | null {
  return lesson && lesson.map((text) => reactor.parseMove(text)).filter((move): move is Move => !isRefusal(move));
}

export function isTaught({ lesson }: Situation, move: Move): boolean {
  return !lesson || (lesson[0] !== undefined && reactor.makeMove(lesson[0]) === reactor.makeMove(move));
}
