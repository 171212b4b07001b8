import { type Game, type Seat, viewOf } from '@foolsgold/rules';
import type { GameMod, Label, Layout, Placed, TableKit } from '@foolsgold/rules/mod';
import { type TableReader, tableReader } from '@foolsgold/rules/mod-host';
import type { Scene } from '../game-page.ts';
import { type Piece, pieceOf, sayLabel } from './labels.ts';
import { orPlain, tellingOf } from './telling.ts';

export type Places = readonly (Piece | null)[];

export interface SeatSpread {
  readonly role: Piece | undefined;
  readonly tokens: Places;
  readonly steps: Places;
  /** Only in a replay with everything open. */
  readonly hand: readonly Piece[];
}

/** A game's layout, ready to be drawn: in the reader's language, with names and pictures. */
export interface Spread {
  readonly seats: readonly SeatSpread[];
  readonly tracks: readonly { readonly title: string; readonly steps: Places; readonly at: number | undefined }[];
  readonly rows: readonly { readonly title: string; readonly cards: Places }[];
  readonly hand: readonly Piece[];
  readonly prompt: string | undefined;
  readonly result: string | undefined;
  readonly backdrop: string | undefined;
}

export interface Modded {
  readonly rules: Game;
  readonly mod: GameMod;
}

const readers = new WeakMap<TableKit, Map<number, TableReader>>();

export function readerOf(kit: TableKit, { players: { length: seats } }: Pick<Scene, 'players'>): TableReader {
  const bySeats = readers.get(kit) ?? new Map<number, TableReader>();
  const reader = bySeats.get(seats) ?? tableReader(kit, seats);
  readers.set(kit, bySeats.set(seats, reader));
  return reader;
}

function spreadFrom(kit: TableKit, rules: Game, scene: Scene): Spread {
  const { seat, shared, own, open } = scene;
  const { names } = tellingOf(scene);
  const reader = readerOf(kit, scene);
  const layout = reader.layout({ seat, shared, own });
  const say = (label: Label | null | undefined): string | undefined =>
    label ? sayLabel(kit, label, names) : undefined;
  const places = (all: readonly (Placed | null)[] = []): Places =>
    all.map((each) => (each ? pieceOf(kit, each) : null));
  const handOf = ({ hand = [] }: Layout): Piece[] => hand.map((card) => pieceOf(kit, card));

  function seatSpread(each: Seat): SeatSpread {
    // With everything open, each seat is shown as its own player saw it.
    const theirs = open === null ? undefined : reader.layout(viewOf(rules, open, each));
    const { role, tokens, steps } = (theirs ?? layout).seats?.[each] ?? {};
    const hand = theirs ? handOf(theirs) : [];
    return { role: role ? pieceOf(kit, role) : undefined, tokens: places(tokens), steps: places(steps), hand };
  }
  return {
    seats: names.map((_, each) => seatSpread(each)),
    tracks: (layout.tracks ?? []).map(({ title, steps, at }) => ({
      title: say(title) ?? '',
      steps: places(steps),
      at,
    })),
    rows: (layout.rows ?? []).map(({ title, cards }) => ({ title: say(title) ?? '', cards: places(cards) })),
    hand: handOf(layout),
    prompt: say(layout.prompt),
    result: say(layout.result),
    backdrop: layout.backdrop,
  };
}

/** Nothing for a game that describes no table, or whose description has a mistake here. */
export function spreadOf({ rules, mod: { table } }: Modded, scene: Scene): Spread | undefined {
  return table && orPlain(() => spreadFrom(table, rules, scene), undefined);
}

/** What a neighbour may see: a spectator's table. The cards that a move needs come back while it is asked for. */
export function guardedSpread(modded: Modded, scene: Scene, own: Spread, isAsked: boolean): Spread | undefined {
  const open = spreadOf(modded, { ...scene, seat: null, own: null });
  return open && (isAsked ? { ...own, seats: open.seats, tracks: open.tracks, backdrop: open.backdrop } : open);
}
