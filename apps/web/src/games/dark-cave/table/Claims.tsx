import type { MadeClaim } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { Icon, type IconName } from '../../../shell/Icon.tsx';
import { Portrait } from './Picture.tsx';

export const CLAIM_ICONS: Readonly<Record<string, IconName>> = {
  exit: 'check',
  'not-exit': 'close',
  saboteur: 'mask',
  loyal: 'shield',
};

/** A bubble for each thing that is claimed, with the faces of those who claim it. */
export function Claims({ claims }: { readonly claims: readonly MadeClaim[] }): VNode {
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
