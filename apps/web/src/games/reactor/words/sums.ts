import type { Seat } from '@foolsgold/rules';
import type { Term } from '../report/blows.ts';
import { type HallScene, isViewer, nameOf } from '../scene.ts';
import { cardName } from './naming.ts';
import { t } from './report-words.ts';

/** A Casket as the object of a sentence. */
export function whomOf(scene: HallScene, seat: Seat): string {
  return isViewer(scene, seat) ? t('you') : nameOf(scene, seat);
}

/** Why an attack dealt what it did: "4 on the card, +2 from the flank". */
export function sumOf(terms: readonly Term[]): string {
  const parts = terms.map(({ cause, amount, card = '' }) =>
    t(`term.${cause}`, { n: Math.abs(amount), ...(cause === 'reaction' && { card: cardName(card) }) }),
  );
  return `${parts.join(', ')}.`;
}
