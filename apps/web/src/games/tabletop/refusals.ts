import { type Catalogue, catalogue, type Messages } from '../../shell/words.ts';

/**
 * The rules speak in the notation, of cells and seats by number. A player points at things and knows people by name,
 * so on the page each of these phrases gives way to the one beside it, from the top down.
 */
const AS_A_PLAYER_SEES_IT: readonly (readonly [notation: string, seen: string])[] = [
  ['no seat {seat}', 'no such seat'],
  ['Seat {seat}', '{name}'],
  ['seat {seat}', '{name}'],
  ['seat {waiting}', '{name}'],
  ['in seat {target}', 'there'],
  ['This seat is', 'You are'],
  ['this seat', 'you'],
  ['another seat', 'another player'],
  ['The hand does', 'You do'],
  ['this hand', 'your hand'],

  ['on {cell}', 'there'],
  ['to {cell}', 'there'],
  ['to {space}', 'there'],
  ['space {space}', 'path there'],
  ['{space} is not', 'That place is not'],
  ['{space}', 'that place'],
  ['{cell}', 'that place'],
  ['On its {edge} edge the', 'The'],
  ['its {edge} edge', 'that side'],

  ['The {card} card', 'This card'],
  ['The card {card}', 'This card'],
  ['The {card}', 'That creature'],
  ['No {card}', 'No such card'],
  ['no {card}', 'no such card'],
  ['{card}', 'that card'],
  ['a {tool}', 'that tool'],
  ['{most} card(s)', '{most, plural, one {one card} other {# cards}}'],
];

/**
 * A catalogue whose English is that of the rules, which is written nowhere else. `name` is that of the seat which a
 * refusal is about. Codes that `shared` has are left to it.
 */
export function refusalCatalogue(part: string, reasons: Messages, shared?: Catalogue<string>): Catalogue<string> {
  const own = Object.entries(reasons).filter(([code]) => !shared?.has(code));
  const asSeen = (reason: string): string =>
    AS_A_PLAYER_SEES_IT.reduce((text, [notation, seen]) => text.replace(notation, seen), reason);
  return catalogue(part, Object.fromEntries(own.map(([code, reason]) => [code, asSeen(reason)])));
}
