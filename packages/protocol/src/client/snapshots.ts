import { unpackEvents } from '../packed-events.ts';
import type { ChatLine, MatchInfo, Snapshot } from '../table.ts';
import { CHAT_HISTORY, type PrivateSide, type PublicSide, type Tail, type Talk } from '../wire.ts';
import { type Deadline, deadlineIn, SAME_MOMENT_MS } from './deadline.ts';
import { EntryReader, type ReadableEntries, type Touch } from './entry-reader.ts';

/** One document's entries, and those that the latest patch set or deleted. */
export interface Synced {
  readonly entries: ReadableEntries;
  readonly touched: readonly Touch[];
}

/** One whole update from the server. */
export interface Update {
  readonly publicSide: Synced;
  readonly privateSide: Synced;
  /** Packed. */
  readonly events: string | undefined;
  readonly talk: Talk;
}

/** A snapshot, with what only the connection needs. */
export interface Known {
  readonly snapshot: Snapshot;
  readonly shown: PublicSide;
  readonly mine: PrivateSide;
}

/** `next`, or `old` if each of their fields is the same. Both have the same keys, in the same order. */
function reuse<Value extends object>(old: Value | null | undefined, next: Value): Value {
  const before: unknown[] = Object.values(old ?? {});
  const same = old && Object.values(next).every((field, place) => Object.is(field, before[place]));
  return same ? old : next;
}

/** A rejoin sends a list again from its start, and that must not look like news. */
function withTail<Item>(old: readonly Item[], tail: Tail<Item> | undefined): readonly Item[] {
  if (!tail) return old;
  if (tail.from === old.length && tail.items.length > 0) return old.concat(tail.items);
  const fresh = tail.items.map((item, index) => {
    const known = old[tail.from + index];
    return known !== undefined && JSON.stringify(known) === JSON.stringify(item) ? known : item;
  });
  const next = old.slice(0, tail.from).concat(fresh);
  return next.length === old.length ? reuse(old, next) : next;
}

/** A line that was known stays the same object, so a chat that comes whole again does not look like news. */
function withLines(old: readonly ChatLine[], { chat = [], wholeChat }: Talk): readonly ChatLine[] {
  if (wholeChat) {
    const isSame = (one: ChatLine, other: ChatLine): boolean =>
      one.id === other.id && one.name === other.name && one.text === other.text;
    const next = chat.map((line) => old.find((known) => isSame(known, line)) ?? line);
    return next.length === old.length ? reuse(old, next) : next;
  }
  const fresh = chat.filter(({ id }) => id > (old.at(-1)?.id ?? 0));
  return fresh.length === 0 ? old : [...old, ...fresh].slice(-CHAT_HISTORY);
}

/**
 * Only the difference between the server's `at` and its `now` means anything. A rejoin tells the same deadline again,
 * which is news only if this device has miscounted, as one does that has slept.
 */
function deadlineOf(told: Deadline | null, now: number | undefined, last: Known | undefined): Deadline | null {
  if (!told) return null;
  const old = last?.snapshot.match?.deadline;
  if (now === undefined) return old ?? deadlineIn(told.ms, told.ms);
  const fresh = deadlineIn(told.at - now, told.ms);
  const isSame = old && told === last.shown.match?.deadline && Math.abs(fresh.at - old.at) <= SAME_MOMENT_MS;
  return isSame ? old : fresh;
}

function matchOf(
  shown: PublicSide,
  mine: PrivateSide,
  { events, talk }: Update,
  last: Known | undefined,
): MatchInfo | null {
  if (!shown.match) return null;
  const { id, game, version, mods, names, commitment, shared, waiting, deadline, result } = shown.match;
  const old = last?.snapshot.match?.id === id ? last.snapshot.match : undefined;
  const told = old?.events ?? [];
  return reuse<MatchInfo>(old, {
    id,
    game,
    version,
    mods,
    names,
    commitment,
    shared,
    waiting,
    result,
    own: mine.own,
    played: mine.played ?? undefined,
    deadline: deadlineOf(deadline, talk.now, last),
    events: events
      ? withTail(told, { from: talk.anew ? 0 : told.length, items: unpackEvents(shown.forms, events) })
      : told,
    claims: withTail(old?.claims ?? [], talk.claims),
  });
}

/** Folds the updates of any number of sockets into snapshots that share all that did not change. */
export class Snapshots {
  readonly #shown = new EntryReader<PublicSide>();
  readonly #mine = new EntryReader<PrivateSide>();
  #known: Known | undefined;

  get known(): Known | undefined {
    return this.#known;
  }

  take(update: Update, nearby?: string): Known {
    const { publicSide, privateSide, talk } = update;
    const shown = this.#shown.read(publicSide.entries, publicSide.touched);
    const mine = this.#mine.read(privateSide.entries, privateSide.touched);
    const old = this.#known?.snapshot;
    const snapshot = reuse(old, {
      table:
        nearby === undefined
          ? shown.table
          : reuse(old?.table, { ...shown.table, link: `${nearby}#/t/${shown.table.code}` }),
      you: mine.you,
      match: matchOf(shown, mine, update, this.#known),
      chat: withLines(old?.chat ?? [], talk),
    });
    this.#known = { snapshot, shown, mine };
    return this.#known;
  }
}
