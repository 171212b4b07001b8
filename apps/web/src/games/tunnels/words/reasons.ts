import type { MadeClaim } from '@foolsgold/protocol';
import type { Claim, Seat } from '@foolsgold/rules';
import type { Scene } from '../../../shell/game-page.ts';
import { nameOf } from '../../tabletop/players.ts';
import { t } from './story-words.ts';

/** A claim that is on offer, or one that has been made. */
export type Spoken = Claim & Partial<MadeClaim>;

type Heard = Pick<Scene, 'players' | 'claims'>;

/** Whether a bot speaks up for itself. */
export function isDefence({ by, about, reason }: Spoken): boolean {
  return reason !== undefined && by === about;
}

/** A reason counts public events only. In the tunnel games, all that one seat is told alone is something that it saw. */
export function citedEvent<Event extends { readonly type: string }>(
  { reason }: MadeClaim,
  events: readonly Event[],
): Event | undefined {
  return reason?.event === undefined ? undefined : events.filter(({ type }) => !type.startsWith('saw-'))[reason.event];
}

/** What begins a sentence about the deed of the seat that a claim is about. */
export function doerOf(claim: MadeClaim, scene: Heard): { who: string; self: string } {
  const self = String(isDefence(claim));
  return { who: t('reason.who', { self, name: nameOf(scene, Number(claim.about)) }), self };
}

/** The seat that the deed was done to, in the forms that a sentence may need. Speakers do not say their own name. */
export function targetWords(claim: MadeClaim, seat: Seat, scene: Heard): Record<'whom' | 'toWhom' | 'whose', string> {
  const [isSpeaker, isDoer] = [seat === claim.by, seat === claim.about];
  const is = isSpeaker ? (isDoer ? 'both' : 'speaker') : isDoer ? 'doer' : 'other';
  const values = { is, name: nameOf(scene, seat) };
  return { whom: t('reason.whom', values), toWhom: t('reason.to-whom', values), whose: t('reason.whose', values) };
}

/** The reasons that answer or quote another claim, which are the same in every tunnel game. */
export function describeRetort(
  { reason }: MadeClaim,
  scene: Heard,
  describe: (claim: Claim) => string,
): string | undefined {
  const [key, cited] = [`reason.${reason?.kind}`, scene.claims[reason?.claim ?? -1]];
  if (!cited || !t.has(key)) return undefined;
  return t(key, { name: nameOf(scene, cited.by), claim: describe({ about: cited.about, says: cited.says }) });
}
