import type { VNode } from 'preact';
import { Icon } from '../../../shell/Icon.tsx';
import type { Word } from '../talk.ts';
import type { Kit } from './kit.ts';

/** A bubble for each thing that is claimed, with the faces of those who claim it. */
export function Claims({ kit, claims }: { readonly kit: Kit; readonly claims: readonly Word[] }): VNode {
  return (
    <>
      {[...new Set(claims.map(({ says }) => says))].sort().map((says) => (
        <span key={says} class="tn-claim" data-says={says}>
          {claims
            .filter((claim) => claim.says === says)
            .map(({ by }) => (
              <span key={by}>{kit.portrait(by)}</span>
            ))}
          {says === 'peeked' ? <Icon name="eye" /> : kit.claimSign(says)}
        </span>
      ))}
    </>
  );
}
