import type { Aim, Blow } from '@foolsgold/rules/caverns';

/** A card on the stack that has not struck yet. */
export function blowOf(
  id: number,
  seat: number,
  face: Blow['face'],
  card: string | null,
  aim: Aim,
  marks: Blow['marks'] = [],
): Blow {
  return { id, seat, face, card, aim, target: null, damage: 0, kills: false, landed: false, marks, foiled: null };
}
