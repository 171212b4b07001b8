import type { Ticket } from '@foolsgold/protocol/api';
import { isDurable, recall, remember } from './storage.ts';

/** A place that this browser holds at a table, and what the front page says of it. */
export interface Place extends Ticket {
  /** A big screen is a place of its own, so that one laptop can play in one window and feed a TV from another. */
  readonly screen: boolean;
  readonly game: string;
  /** The others at the table. */
  readonly company: readonly string[];
  /** Whether the front page offers a way back, where the server does not list the place as the player's. */
  readonly listed: boolean;
  readonly seenAt: number;
  /**
   * The id of the player whose place this is. It is `null` for somebody else's, such as one that came by a seat link,
   * and missing until the server has been asked.
   */
  readonly owner?: string | null;
}

const KEY = 'places';
const MOST_PLACES = 50;

export function isPlace(value: unknown): value is Place {
  const { code, token, screen, game, company, seenAt } = Object(value) as Record<string, unknown>;
  const texts: unknown[] = Array.isArray(company) ? [code, token, game, ...(company as unknown[])] : [undefined];
  return texts.every((text) => typeof text === 'string') && typeof screen === 'boolean' && typeof seenAt === 'number';
}

/** The latest first. Read anew each time, because other tabs write too. */
export function places(): Place[] {
  const stored = recall(KEY);
  return Array.isArray(stored) ? stored.filter(isPlace) : [];
}

export function placeAt(code: string, screen: boolean): Place | undefined {
  return places().find((place) => place.code === code && place.screen === screen);
}

export function newPlace({ code, token }: Ticket, game: string, screen = false): Place {
  return { code, token, screen, game, company: [], listed: !screen, seenAt: Date.now() };
}

/** Says whether the place will outlast a reload. */
export function keepPlace(place: Place): boolean {
  const others = places().filter(({ code, screen }) => code !== place.code || screen !== place.screen);
  remember(KEY, [place, ...others].slice(0, MOST_PLACES));
  return isDurable(KEY);
}

/** Changes what is noted of each place, and keeps their order. A place is forgotten where `revise` gives nothing. */
export function revisePlaces(revise: (place: Place) => Place | undefined): void {
  remember(
    KEY,
    places().flatMap((place) => revise(place) ?? []),
  );
}

export function forgetPlace({ token }: Ticket): void {
  revisePlaces((place) => (place.token === token ? undefined : place));
}
