import type { VNode } from 'preact';
import { Portrait } from '../frame/Portrait.tsx';
import type { Showing } from '../frame/sentences.ts';
import { t as frameWords } from '../frame/words.ts';
import { Icon } from '../Icon.tsx';
import { t } from './words.ts';

/** Every claim of the match, by speaker, marked true or false. */
export function Claims({ page, scene }: Showing): VNode | null {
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
                  <q>{page.describeClaim(claim, scene)}</q>{' '}
                  <span class={claim.truth ? 'stamp true' : 'stamp false'}>
                    <Icon name={claim.truth ? 'check' : 'close'} />
                    {t(claim.truth ? 'true' : 'false')}
                  </span>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}
