import { at } from '@foolsgold/rules';
import { figureAt, isInShockwave, isManhunt, type Outlook, SHOCKWAVE } from '@foolsgold/rules/reactor';
import { said } from '../../../stage/explaining.ts';
import { chargesLacking, deadlineMissedBy, lastBlastRound } from '../play/deadlines.ts';
import type { Offer } from '../play/selection.ts';
import { t } from './table-words.ts';

/** What comes of being seen: it may be the end. */
function exposureOf({ field, seat }: Outlook, { step }: Offer): string {
  const isSensed = step === 'walk' || step === 'blink';
  const isLast = field.units.every(
    ({ side, caught }, other) => other === seat || caught || side !== at(field.units, seat).side,
  );
  const loses = field.mission === 'reversed' || (isSensed && isManhunt(field) && isLast);
  return t(isSensed ? 'warns.sensor' : 'warns.reveal', { loses: String(loses) });
}

function blastWarnings({ field, seat }: Outlook): (string | false)[] {
  const { hex, hp, returned } = figureAt(field, seat);
  const { faction } = at(field.units, seat);
  const returns = faction !== null && field.content.factions[faction].returns > 0 && !returned;
  const charged = field.charges.map(({ reactor }) => reactor);
  // After a blast, a turn is lost to the stun and one goes on planting.
  const isLastBlast = field.mission === 'time-bomb' || field.round + 3 > lastBlastRound(field);
  return [
    isInShockwave(hex, charged) && hp <= SHOCKWAVE.damage && !returns && t('warns.death'),
    chargesLacking(field) > 0 && isLastBlast && field.mission !== 'two-saboteurs' && t('warns.too-few'),
  ];
}

/** What confirming would cost beyond its price, if it would give the player or the mission away. */
export function warningOf(outlook: Outlook, offer: Offer): string {
  const deadline = deadlineMissedBy(outlook, offer);
  const isFinal = offer.step === 'end' || offer.step === 'plant';
  return said([
    offer.warns === true && exposureOf(outlook, offer),
    ...(offer.step === 'detonate' ? blastWarnings(outlook) : []),
    deadline && t(isFinal ? `warns.end.${deadline}` : 'warns.spend', { deadline }),
  ]).join(' ');
}
