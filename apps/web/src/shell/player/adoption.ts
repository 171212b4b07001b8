import type { Adoption, PlayerTables } from '@foolsgold/protocol';
import { type Place, revisePlaces } from '../places.ts';
import { playerName } from '../preferences.ts';
import { askServer } from './ask.ts';
import { setUnlisted } from './unlisted.ts';

/** What the server takes in one request. */
const MOST_AT_ONCE = 40;

/**
 * Finds out whose the places are that this browser keeps tickets for. Those that are nobody's become its player's,
 * who is made if need be, and dead ones are forgotten. Returns the player and their tables after that.
 */
export async function settlePlaces(unsettled: readonly Place[], before: PlayerTables): Promise<PlayerTables> {
  const offered = unsettled.filter(({ code }) => !before.tables.some((table) => table.code === code));
  const outcomes = new Map<string, Adoption['outcome']>();
  for (let from = 0; from < offered.length; from += MOST_AT_ONCE) {
    const tickets = offered.slice(from, from + MOST_AT_ONCE).map(({ code, token }) => ({ code, token }));
    const body = { tickets, name: playerName.peek() || undefined };
    const { places } = await askServer<{ places: readonly Adoption[] }>('POST', 'me/places', body);
    for (const { code, outcome } of places) outcomes.set(code, outcome);
  }
  const after = [...outcomes.values()].includes('yours') ? await askServer<PlayerTables>('GET', 'me/tables') : before;
  revisePlaces((place) => {
    if (!unsettled.some(({ token }) => token === place.token)) return place;
    const outcome = outcomes.get(place.code);
    if (outcome === 'gone') return undefined;
    if (outcome === 'yours' && !place.listed) setUnlisted(place.code, true);
    // With cookies off there is still no player, and the place goes on by its ticket alone.
    return { ...place, owner: outcome === 'other' ? null : (after.player?.id ?? null) };
  });
  return after;
}
