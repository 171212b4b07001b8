// What a socket that joined now would be told, as one JSON document. It reads the table only as a socket does.
import type { SeatView, TableInfo } from '@foolsgold/protocol';
import type { Game, Seat } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { isoOf } from '../players/services.ts';
import type { Clock } from '../settings/clock.ts';
import type { Deadline } from '../tables/clocks/countdown.ts';
import { Feed } from '../tables/feed.ts';
import type { Services } from '../tables/services.ts';
import { privateSide } from '../tables/sides.ts';
import type { Table } from '../tables/table.ts';
import { cursorOf, eventsKnown, makeCursor } from './cursor.ts';

/** One place's table at one moment. */
export interface Sight {
  readonly cursor: string;
  /** The answer to a request that gave this cursor. It lists the legal moves, which is the costly part. */
  since(after: string | undefined): SeatView;
}

/** Worked out once for each deadline: the two clocks tick apart, and a millisecond's difference would look like news. */
const dates = new WeakMap<Deadline, string>();

function dateOf(clock: Clock, deadline: Deadline): string {
  const date = dates.get(deadline) ?? isoOf(clock.date() + deadline.at - clock.now());
  dates.set(deadline, date);
  return date;
}

/** A player's coming and going ends no wait: over HTTP it follows their requests, whose moments are their own affair. */
function withoutPresence(table: TableInfo): object {
  return { ...table, seats: table.seats.map(({ present: _, ...seat }) => seat) };
}

function legalMoves(game: Game, seat: Seat, { shared, own }: Pick<SeatView, 'shared' | 'own'>): string[] {
  return game.moves({ seat, shared, own }).map((move) => game.makeMove(move));
}

export function sightOf({ clock, games }: Services, at: Table, person: number): Sight {
  const { state } = at;
  const { table, match } = at.shown;
  const blocked = at.blocks.of(person);
  const { you, own, played } = privateSide(state, person, undefined, blocked);
  const { seat } = you;
  const { events = [], talk } = new Feed(clock).catchUp(state, seat ?? 'spectator', [], null, { id: person, blocked });
  const told = {
    phase: table.phase,
    match: match?.id ?? null,
    game: match?.game ?? table.game,
    version: (match ?? findGame(table.game, undefined, games))?.version ?? null,
    seat,
    played,
    waiting: match?.waiting ?? [],
    shared: match?.shared ?? null,
    own,
    claims: talk?.claims?.items ?? [],
    result: match?.result ?? null,
    stretch: match?.stretch ?? null,
    dueAt: match?.deadline ? dateOf(clock, match.deadline) : null,
    names: match?.names ?? [],
    mods: match?.mods ?? [],
    commitment: match?.commitment ?? null,
    table,
    you,
    chat: talk?.chat ?? [],
  };
  const now = cursorOf([told.match, seat], events.length, { ...told, table: withoutPresence(table) });
  const cursor = makeCursor(now);
  return {
    cursor,
    since(after) {
      const eventsFrom = eventsKnown(after, now);
      const mayMove = seat !== null && told.waiting.includes(seat) && !told.result && table.pausedBy === null;
      const moves = mayMove && state.live ? legalMoves(state.live.match.game, seat, told) : [];
      return { cursor, ...told, moves, events: events.slice(eventsFrom), eventsFrom };
    },
  };
}
