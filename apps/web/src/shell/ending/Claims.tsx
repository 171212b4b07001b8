import type { VNode } from 'preact';
import { Portrait } from '../frame/Portrait.tsx';
import type { Showing } from '../frame/sentences.ts';
import { t as frameWords } from '../frame/words.ts';
import { Icon } from '../Icon.tsx';
import { t } from './words.ts';

function Stamp({ truth, count }: { readonly truth: boolean; readonly count?: number }): VNode {
  return (
    <span class={truth ? 'stamp true' : 'stamp false'}>
      <Icon name={truth ? 'check' : 'close'} />
      {count && `${count} × `}
      {t(truth ? 'true' : 'false')}
    </span>
  );
}

/** Every claim of the match, by speaker, marked true or false. A big screen that has no room for them counts them. */
export function Claims({ page, scene, big }: Showing & { readonly big?: boolean }): VNode | null {
  if (scene.claims.length === 0) return null;
  const speakers = scene.players
    .map(({ name }, seat) => ({ name, seat, claims: scene.claims.filter(({ by }) => by === seat) }))
    .filter(({ claims }) => claims.length > 0);
  return (
    <section class="panel stack">
      <h2>{t('claims')}</h2>
      <div class="testimonies">
        {speakers.map(({ name, seat, claims }) => (
          <div key={seat} class="testimony">
            <Portrait page={page} seat={seat} />
            <bdi>{seat === scene.seat ? frameWords('you') : name}</bdi>
            <ul class="plain">
              {claims.map((claim, index) => (
                <li key={index}>
                  <span>
                    <q>{page.describeClaim(claim, scene)}</q>{' '}
                    {claim.reason && <small class="testimony-reason">{page.describeReason?.(claim, scene)}</small>}
                  </span>
                  <Stamp truth={Boolean(claim.truth)} />
                </li>
              ))}
            </ul>
            {big && (
              <p class="testimony-count">
                {[true, false].map((truth) => {
                  const count = claims.filter((claim) => Boolean(claim.truth) === truth).length;
                  return count > 0 && <Stamp key={truth} truth={truth} count={count} />;
                })}
              </p>
            )}
          </div>
        ))}
      </div>
    </section>
  );
}
