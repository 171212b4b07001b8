import type { Game } from '../../game.ts';
import type { Seat } from '../../seat.ts';
import type { Space } from '../../tunnels/index.ts';
import type { CavePart } from './added-parts.ts';
import type { Play } from './play.ts';
import type { RefusalCode } from './refusals.ts';
import type { Board, DarkCave, Target } from './types.ts';

export type Aim = Target['kind'];
export type TargetOf<Kind extends Aim> = Target & { readonly kind: Kind };

/** All that there is to know about one action card. */
export interface ActionCard<Kind extends Aim = Aim, Code extends string = RefusalCode> {
  readonly name: string;
  /** What it is played on. Seats, spaces and open edges are known to exist by the time the card sees them. */
  readonly aims: readonly Kind[];
  /** Why it cannot be played there. It is shown only the board, so the answer cannot leak. */
  objection(board: Board, target: TargetOf<Kind>, seat: Seat): Code | undefined;
  play(play: Play, target: TargetOf<Kind>, seat: Seat): void;
}

export interface CreatureKind {
  readonly name: string;
  harm(play: Play, victim: Seat): void;
}

/** Something that a space can have, written `+name` in a shape. */
export interface Feature {
  readonly name: string;
  /** What entering costs a dwarf, for planning routes. */
  readonly toll: { readonly cards: number; readonly gold: number };
  /** Its card was laid or revealed. */
  appear(play: Play, space: Space): void;
  /** A dwarf stepped in. This comes before any creature there attacks. */
  enter(play: Play, seat: Seat): void;
}

export function feature(definition: Pick<Feature, 'name'> & Partial<Feature>): Feature {
  return { toll: { cards: 0, gold: 0 }, appear() {}, enter() {}, ...definition };
}

/** The cards, creatures and features that a game is played with. The core rules name none of them. */
export interface Parts {
  readonly actions: ReadonlyMap<string, ActionCard<Aim, string>>;
  /** In the order in which they attack a dwarf who walks in on several. */
  readonly creatures: readonly CreatureKind[];
  readonly features: ReadonlyMap<string, Feature>;
  /** Those of them that came from mods, with their words and pictures. */
  readonly added: ReadonlyMap<string, CavePart>;
}

export interface CaveGame extends Game<DarkCave> {
  readonly parts: Parts;
}
