import type { MadeClaim } from '@foolsgold/protocol';
import { CHAT_HISTORY, type Tail, type Talk } from '@foolsgold/protocol/server';
import { type Addressed, eventsFor, type Viewer } from '@foolsgold/rules';
import type { LiveMatch } from '../matches/live-match.ts';
import type { Clock } from '../settings/clock.ts';
import type { Deadline } from './clocks/countdown.ts';
import { type Hearing, hearingOf, hears, type Listener, shownLine } from './hearing.ts';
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
  /** What the chat was last looked through for, and what that person could then hear. */
  #heard: (Pick<TableState, 'record' | 'chat'> & Pick<Listener, 'blocked'> & { readonly hearing: Hearing }) | undefined;
  #deadline: Deadline | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** `latest` has everyone's events since the last call. */
  catchUp(
    state: TableState,
    viewer: Viewer,
    latest: readonly Addressed<unknown>[],
    deadline: Deadline | null,
    listener: Listener,
  ): OwnNews {
    const { live } = state;
    // For another match or another viewer, the lists are sent again from the start.
    const isFresh = live?.id !== this.#reading?.match || viewer !== this.#reading?.viewer;
    if (isFresh) this.#reading = live ? { match: live.id, viewer, claims: 0, isJudged: false } : undefined;
    const anew = live && isFresh ? true : undefined;
    const events = live && isFresh ? eventsFor(live.events, viewer) : ownEvents(latest, viewer);
    const claims = live && this.#reading ? newClaims(live, this.#reading, isFresh) : undefined;

    const said = this.#newLines(state, listener);
    const now = deadline && deadline !== this.#deadline ? this.#clock.now() : undefined;
    this.#deadline = deadline;
    return { events, talk: claims || said || now !== undefined ? { anew, now, claims, ...said } : undefined };
  }

  /** The chat goes whole at first, and again when old lines come or go: at an ending, with a seat, a mute or a block. */
  #newLines(state: TableState, listener: Listener): Pick<Talk, 'chat' | 'wholeChat'> | undefined {
    const { record, chat } = state;
    const last = this.#heard;
    // A match begins and ends with a new record, so an ordinary move stops here.
    if (last?.record === record && last.chat === chat && last.blocked === listener.blocked) return undefined;
    const hearing = hearingOf(state, listener);
    this.#heard = { record, chat, blocked: listener.blocked, hearing };
    const heard = chat.filter((line) => hears(hearing, line)).slice(-CHAT_HISTORY);
    const isWhole = last
      ? last.chat.some((line) => hears(last.hearing, line) !== hears(hearing, line))
      : heard.length > 0;
    if (isWhole) return { chat: heard.map(shownLine), wholeChat: true };
    const fresh = heard.filter(({ id }) => id > (last?.chat.at(-1)?.id ?? 0));
    return fresh.length > 0 ? { chat: fresh.map(shownLine) } : undefined;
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
