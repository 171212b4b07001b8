// A game that describes no table does not say which of its numbers are seats. These are the guesses.
import type { Seat } from '@foolsgold/rules';
import type { GameMod, Telling } from '@foolsgold/rules/mod';

const ONE =
  'seat|player|leader|captain|president|chancellor|dealer|owner|voter|nominee|candidate|suspect|target|victim|partner';
const ONE_SEAT = new RegExp(`^(${ONE})$`);
const MANY_SEATS = new RegExp(`^((${ONE}|member|traitor|winner|loser)s|team|crew|party|spies|allies)$`);

/** The seats in a field, if both its name and its value look like seats: `leader: 2`, or `lastTeam: [0, 3]`. */
export function seatsIn(key: string, value: unknown, seats: number): Seat[] | undefined {
  const lastWord = /[A-Z]?[a-z]+$/.exec(key)?.[0].toLowerCase() ?? '';
  const items: unknown[] = Array.isArray(value) ? value : [value];
  const isSeat = (item: unknown): item is Seat => Number.isInteger(item) && Number(item) >= 0 && Number(item) < seats;
  const isNamedSo = (Array.isArray(value) ? MANY_SEATS : ONE_SEAT).test(lastWord);
  return isNamedSo && items.length > 0 && new Set(items).size === items.length && items.every(isSeat)
    ? items
    : undefined;
}

/** Whom a move is about: those whom its description names, or else those in its fields. */
export function seatsOfMove(mod: GameMod, move: unknown, { names, language }: Telling): Seat[] {
  const markers = names.map((_, seat) => `\uE000${seat}\uE001`);
  if (mod.describeMove) {
    const label = String(mod.describeMove(move, { names: markers, language }));
    return markers.flatMap((marker, seat) => (label.includes(marker) ? [seat] : []));
  }
  const fields = Object.entries(Object(move) as object);
  return [...new Set(fields.flatMap(([key, value]) => seatsIn(key, value, names.length) ?? []))];
}

/** A move's text with names for these seats, provided that each one's number stands in it once. */
export function withNames(text: string, seats: readonly Seat[], names: readonly string[]): string {
  const numbers = (text.match(/\b\d+\b/g) ?? []).map(Number);
  if (seats.some((seat) => numbers.filter((number) => number === seat).length !== 1)) return text;
  return text
    .replace(/(?<=\d)[ ,]+(?=\d)/g, seats.length === numbers.length ? ', ' : '$&')
    .replace(/\b\d+\b/g, (digits) => (seats.includes(Number(digits)) ? (names[Number(digits)] ?? digits) : digits));
}
