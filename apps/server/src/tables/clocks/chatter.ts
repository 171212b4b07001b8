import {
  type Company,
  type Floor,
  floorIn,
  isTalkative,
  type Minutes,
  remarkOf,
  talkerFor,
} from '@foolsgold/bots/host';
import { eventsFor, seededChance } from '@foolsgold/rules';
import { claimsBy, type LiveMatch, mayCite, mayClaim, withClaim } from '../../matches/live-match.ts';
import { report } from '../../settings/failures.ts';
import { kindAt, sightOf } from '../bot-play.ts';
import type { Services } from '../services.ts';
import type { TableState } from '../state.ts';

/** While anyone is connected, an answer comes this long after the claim: at any pace, from any bot, in any role. */
export const ANSWER_MS = 1500;

interface Cue {
  readonly floor: Floor;
  readonly due: number;
  /** The match as it stood when the floor was given. */
  readonly live: LiveMatch;
}

/** Without the private events, and without the claims' truth. The events are copied only if a bot may speak. */
function minutesOf({ match, shared, events, claims, log }: LiveMatch): Minutes {
  let open: unknown[] | undefined;
  return {
    game: match.game,
    seats: match.head.seats,
    shared,
    get events() {
      return (open ??= eventsFor(events, 'spectator'));
    },
    claims: claims.map(({ truth: _truth, ...claim }) => claim),
    moves: log.length,
  };
}

/** Only a built-in bot that owns its seat talks. It leaves half of `MAX_CLAIMS` for the reports that are part of its play. */
function companyAt(services: Services, state: TableState, live: LiveMatch): Company {
  const { seats } = state.record;
  const talkers = [...seats.keys()].filter((seat) => {
    const { bot, brought } = kindAt(services, state, live, seat);
    return isTalkative(bot) && !brought && claimsBy(live, seat).length + 1 <= services.settings.MAX_CLAIMS / 2;
  });
  return { talkers, people: [...seats.keys()].filter((seat) => seats[seat]?.bot === null) };
}

/**
 * Times the bots' table talk. Who has the floor follows from the stored match, so nothing here has to outlast a restart.
 * A remark is no search, takes a few milliseconds and is rationed, so it is worked out on the spot.
 */
export class Chatter {
  readonly #services: Services;
  #cue: Cue | undefined;
  /** The match as it was when it was last asked who has the floor. */
  #followed: LiveMatch | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  /**
   * Catches up with a running table, or with none while it stands still. `beat` is the wait before an unasked remark, and
   * is missing while nobody watches. Returns when `act` should next be called.
   */
  follow(state: TableState | undefined, beat: number | undefined): number {
    const live = state?.live;
    if (!state || !live) [this.#cue, this.#followed] = [undefined, undefined];
    else if (live !== this.#followed) {
      this.#followed = live;
      this.#cue = this.#cueAt(state, live, beat);
    }
    return this.#cue?.due ?? Infinity;
  }

  /** The table after a remark, if one is due. A fault here costs the remark, and never the match. */
  act(state: TableState): TableState | undefined {
    const { clock, random } = this.#services;
    const { live } = state;
    const talker = live && talkerFor(live.match.game);
    if (!this.#cue || this.#cue.due > clock.now() || !talker) return undefined;
    const { floor } = this.#cue;
    const remark = this.#guarded(state, () => {
      if (!companyAt(this.#services, state, live).talkers.includes(floor.seat)) return undefined;
      const chance = seededChance(random(16).toString('hex'));
      return remarkOf(talker, minutesOf(live), floor, sightOf(live, floor.seat), chance);
    });
    if (remark && mayClaim(live, remark) && mayCite(live, remark.reason)) {
      // The cue stays until the remark is stored, so one that the store refuses is made again.
      return { ...state, live: withClaim(live, floor.seat, remark, remark.reason) };
    }
    this.#cue = undefined;
    return undefined;
  }

  #cueAt(state: TableState, live: LiveMatch, beat: number | undefined): Cue | undefined {
    const talker = talkerFor(live.match.game);
    if (!talker || !state.record.seats.some(({ bot }) => isTalkative(bot))) return undefined;
    const floor = this.#guarded(state, () => floorIn(talker, minutesOf(live), companyAt(this.#services, state, live)));
    const old = this.#cue?.live.id === live.id ? this.#cue : undefined;
    const saidSince = live.claims.slice(old?.live.claims.length);
    const now = this.#services.clock.now();
    if (floor?.answers !== undefined) {
      // Further claims change what is answered, and neither hasten nor put off the answer.
      const isWaiting = old?.floor.answers !== undefined && !saidSince.some(({ reason }) => reason);
      return { floor, live, due: isWaiting ? old.due : now + (beat === undefined ? 0 : ANSWER_MS) };
    }
    // A remark that is about to be made outlasts a quick move, but not somebody else's word.
    if (old && old.floor.answers === undefined && saidSince.length === 0) return old;
    return floor && { floor, live, due: now + (beat ?? 0) };
  }

  #guarded<Value>({ record }: TableState, work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      report(this.#services, 'bot', error, record.code);
      return undefined;
    }
  }
}
