import type { Companion } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Bar, Legend } from './Bar.tsx';
import { t } from './words.ts';

function Row({ name, played, won, theyWon, bothWon: both }: Companion): VNode {
  const [you, they] = [won - both, theyWon - both];
  const neither = played - you - both - they;
  return (
    <li>
      <bdi translate={false}>{name}</bdi> <span class="history-figure">{t('companion.played', { count: played })}</span>
      <Bar
        label={t('companion.label', { you, both, they, neither })}
        shares={[
          { tone: 'gold', count: you },
          { tone: 'good', count: both },
          { tone: 'water', count: they },
          { tone: 'none', count: neither },
        ]}
      />
    </li>
  );
}

export function Companions({ companions }: { readonly companions: readonly Companion[] }): VNode {
  const heading = useId();
  return (
    <section class="stack" aria-labelledby={heading}>
      <h2 id={heading}>{t('companions')}</h2>
      {companions.length === 0 ? (
        <p class="hint">{t('companions.none')}</p>
      ) : (
        <div class="panel stack">
          <Legend
            items={[
              ['gold', t('companion.you')],
              ['good', t('companion.both')],
              ['water', t('companion.they')],
              ['none', t('companion.neither')],
            ]}
          />
          <ul class="plain history-companions">
            {companions.map((companion, index) => (
              <Row key={index} {...companion} />
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
