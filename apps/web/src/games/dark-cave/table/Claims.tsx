import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { Icon, type IconName } from '../../../shell/Icon.tsx';
import { Portrait } from './Figures.tsx';

export const CLAIM_ICONS: Readonly<Record<string, IconName>> = {
  peeked: 'eye',
  exit: 'check',
  'not-exit': 'close',
  saboteur: 'mask',
  loyal: 'shield',
};

/** A bubble for each thing that is claimed, with the faces of those who claim it. `peeked` is a fact, shown alike. */
export function Claims({
  claims,
}: {
  readonly claims: readonly { readonly by: Seat; readonly says: string }[];
}): VNode {
  return (
    <>
      {Object.entries(CLAIM_ICONS).map(([says, icon]) => {
        const speakers = claims.filter((claim) => claim.says === says).map(({ by }) => by);
        if (speakers.length === 0) return null;
        return (
          <span key={says} class="dc-claim" data-says={says}>
            {speakers.map((seat) => (
              <span key={seat}>
                <Portrait seat={seat} />
              </span>
            ))}
            <Icon name={icon} />
          </span>
        );
      })}
    </>
  );
}
