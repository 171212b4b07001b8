import type { Game } from '../../game.ts';
import type { Part } from '../../mod/part.ts';
import type { Seat } from '../../seat.ts';
import type { Space } from '../../tunnels/index.ts';
import type { TunnelPlay } from '../../tunnels/play.ts';
import type { RefusalCode } from './refusals.ts';
import type { Board, DarkCave, Dwarf, PrivateEvent, PublicEvent, State, Target, Turn } from './types.ts';

/** One move being worked out: what a card, creature or feature can read and change. */
export interface Play extends TunnelPlay<State, PublicEvent, PrivateEvent> {
  readonly parts: Parts;
  readonly turn: Turn;
  dwarf(seat: Seat): Dwarf;
  changeTurn(change: Partial<Turn>): void;
  changeDwarf(seat: Seat, change: Partial<Dwarf>): void;
}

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

/** A mod's action card: like a built-in one, plus its text and picture. `objection` may return a key of `says`. */
export interface ActionPart<Kind extends Aim = Aim> extends ActionCard<Kind, string>, Part {
  readonly kind: 'action';
}

/** A mod's creature. The card that summons it is added for it, and the content's `steps` says how far it moves. */
export interface CreaturePart extends CreatureKind, Part {
  readonly kind: 'creature';
}

export interface FeaturePart extends Partial<Omit<Feature, 'name'>>, Part {
  readonly kind: 'feature';
}

export type CavePart = ActionPart | CreaturePart | FeaturePart;

/** The cards, creatures and features that a game is played with. The core rules name none of them. */
export interface Parts {
  readonly actions: ReadonlyMap<string, ActionCard<Aim, string>>;
  /** In the order in which they attack a dwarf who walks in on several. */
  readonly creatures: readonly CreatureKind[];
  readonly features: ReadonlyMap<string, Feature>;
  /** The cards, creatures and features that mods added, with their text and pictures. */
  readonly added: ReadonlyMap<string, CavePart>;
}

export interface CaveGame extends Game<DarkCave> {
  readonly parts: Parts;
}
