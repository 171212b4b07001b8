import type { MadeClaim } from '@foolsgold/protocol';
import type { Tail, Talk } from '@foolsgold/protocol/server';
import { eventsFor, type Viewer } from '@foolsgold/rules';
import type { Clock } from '../clock.ts';
import type { Deadline } from './countdown.ts';
import type { LiveMatch } from './live-match.ts';
import { shownClaims } from './sides.ts';
import { seatOf, type TableState } from './state.ts';

/** Whose eyes on which match, and how far they have been told of it. */
interface Reading {
  readonly match: string;
  readonly viewer: Viewer;
  /** Counts everyone's events, and so is never sent. */
  read: number;
  told: number;
  claims: number;
  isJudged: boolean;
}

/** How far one socket has been told of the lists that only grow: events, claims and chat. */
export class Feed {
  readonly #person: number;
  readonly #clock: Clock;
  #reading: Reading | undefined;
  #line = 0;
  #deadline: Deadline | null = null;

  constructor(person: number, clock: Clock) {
    this.#person = person;
    this.#clock = clock;
  }

  /** What is new since the last call. A part in which this person has nothing new is missing. */
  catchUp({ record, live, chat }: TableState, deadline: Deadline | null): { events?: Tail<unknown>; talk?: Talk } {
    const viewer = seatOf(record, this.#person) ?? 'spectator';
    // With another match or other eyes, its lists start again.
    const isFresh = live?.id !== this.#reading?.match || viewer !== this.#reading?.viewer;
    if (isFresh)
      this.#reading = live ? { match: live.id, viewer, read: 0, told: 0, claims: 0, isJudged: false } : undefined;
    const events = live && this.#reading ? newEvents(live, this.#reading, isFresh) : undefined;
    const claims = live && this.#reading ? newClaims(live, this.#reading, isFresh) : undefined;

    const line = chat.at(-1)?.id ?? 0;
    const lines = line > this.#line ? chat.filter(({ id }) => id > this.#line) : undefined;
    const now = deadline && deadline !== this.#deadline ? this.#clock.now() : undefined;
    this.#line = line;
    this.#deadline = deadline;
    return { events, talk: claims || lines || now !== undefined ? { now, claims, chat: lines } : undefined };
  }
}

function newEvents({ events }: LiveMatch, reading: Reading, isFresh: boolean): Tail<unknown> | undefined {
  const tail = { from: reading.told, items: eventsFor(events.slice(reading.read), reading.viewer) };
  reading.read = events.length;
  reading.told += tail.items.length;
  return isFresh || tail.items.length > 0 ? tail : undefined;
}

function newClaims(live: LiveMatch, reading: Reading, isFresh: boolean): Tail<MadeClaim> | undefined {
  const isJudged = live.result !== null;
  const from = isJudged === reading.isJudged ? reading.claims : 0;
  reading.isJudged = isJudged;
  reading.claims = live.claims.length;
  return isFresh || from < live.claims.length ? { from, items: shownClaims(live, from) } : undefined;
}
