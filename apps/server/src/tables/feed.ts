import type { MadeClaim } from '@foolsgold/protocol';
import type { Tail, Talk } from '@foolsgold/protocol/server';
import { type Addressed, eventsFor, type Viewer } from '@foolsgold/rules';
import type { LiveMatch } from '../matches/live-match.ts';
import type { Clock } from '../settings/clock.ts';
import type { Deadline } from './clocks/countdown.ts';
import { shownClaims } from './sides.ts';
import type { TableState } from './state.ts';

/** The viewer and match that this feed was last sent for, and how many of the match's claims it has sent. */
interface Reading {
  readonly match: string;
  readonly viewer: Viewer;
  claims: number;
  isJudged: boolean;
}

/** What is new for one socket, beyond the public events. A part in which it has nothing is missing. */
export interface OwnNews {
  /** The private events, in order with the public ones. */
  readonly events?: readonly unknown[];
  readonly talk?: Talk;
}

/** How far one socket has been told of the lists that only grow: events, claims and chat. */
export class Feed {
  readonly #clock: Clock;
  #reading: Reading | undefined;
  #line = 0;
  #deadline: Deadline | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** `latest` has everyone's events since the last call. */
  catchUp(
    { live, chat }: TableState,
    viewer: Viewer,
    latest: readonly Addressed<unknown>[],
    deadline: Deadline | null,
  ): OwnNews {
    // For another match or another viewer, the lists are sent again from the start.
    const isFresh = live?.id !== this.#reading?.match || viewer !== this.#reading?.viewer;
    if (isFresh) this.#reading = live ? { match: live.id, viewer, claims: 0, isJudged: false } : undefined;
    const anew = live && isFresh ? true : undefined;
    const events = live && isFresh ? eventsFor(live.events.slice(), viewer) : ownEvents(latest, viewer);
    const claims = live && this.#reading ? newClaims(live, this.#reading, isFresh) : undefined;

    const line = chat.at(-1)?.id ?? 0;
    const lines = line > this.#line ? chat.filter(({ id }) => id > this.#line) : undefined;
    const now = deadline && deadline !== this.#deadline ? this.#clock.now() : undefined;
    this.#line = line;
    this.#deadline = deadline;
    return { events, talk: claims || lines || now !== undefined ? { anew, now, claims, chat: lines } : undefined };
  }
}

function ownEvents(latest: readonly Addressed<unknown>[], viewer: Viewer): unknown[] | undefined {
  const hasOwn = viewer !== 'spectator' && latest.some(({ to }) => to !== 'all' && to.includes(viewer));
  return hasOwn ? eventsFor(latest, viewer) : undefined;
}

function newClaims(live: LiveMatch, reading: Reading, isFresh: boolean): Tail<MadeClaim> | undefined {
  const isJudged = live.result !== null;
  const from = isJudged === reading.isJudged ? reading.claims : 0;
  reading.isJudged = isJudged;
  reading.claims = live.claims.length;
  return isFresh || from < live.claims.length ? { from, items: shownClaims(live, from) } : undefined;
}
