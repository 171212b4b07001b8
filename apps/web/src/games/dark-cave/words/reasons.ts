import type { MadeClaim } from '@foolsgold/protocol';
import { listOf } from '../../../shell/words.ts';
import { cellName } from '../../tunnels/words/naming.ts';
import { citedEvent, describeRetort, doerOf, targetWords } from '../../tunnels/words/reasons.ts';
import type { CaveScene } from '../scene.ts';
import { creatureValues } from './naming.ts';
import { t } from './story-words.ts';
import { describeClaim } from './story.ts';

/** The event says what was done, and the reason's kind whom that served. */
export function describeReason(claim: MadeClaim, scene: CaveScene): string | undefined {
  const retort = describeRetort(claim, scene, (cited) => describeClaim(cited, scene));
  const event = citedEvent(claim, scene.events);
  if (retort !== undefined || !event) return retort;
  const [doer, effect] = [doerOf(claim, scene), `effect.${claim.reason?.kind}`];
  const values = { ...doer, effect: t.has(effect) ? t(effect, doer) : '' };
  if (event.type === 'laid') return t('reason.peaceful', { ...values, place: cellName(event.cell) });
  if (event.type === 'attacked') {
    const speakerLast = event.victims.toSorted((a, b) => Number(a === claim.by) - Number(b === claim.by));
    const names = listOf(speakerLast.map((seat) => targetWords(claim, seat, scene).whom));
    return t('reason.attacked', { ...values, ...creatureValues(event.creature), names });
  }
  if (event.type !== 'played' || event.target.kind === 'space') return undefined;
  const { card, target } = event;
  return target.kind === 'seat'
    ? t('reason.gave', { ...values, card, ...targetWords(claim, target.seat, scene) })
    : t(card === 'web' ? 'reason.web' : 'reason.rockfall', { ...values, place: cellName(target.cell) });
}
