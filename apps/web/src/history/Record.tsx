import type { GameStatistics, Statistics, Wins } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { GamePicker } from './GamePicker.tsx';
import { GameRecord } from './GameRecord.tsx';
import { numberText } from './naming.ts';
import { t } from './words.ts';

interface Played extends Wins {
  readonly game: string;
  readonly records: readonly GameStatistics[];
}

/** The most played first. */
function byGame(all: readonly GameStatistics[]): Played[] {
  const games = [...new Set(all.map(({ game }) => game))].map((game) => {
    const records = all.filter((record) => record.game === game);
    const sum = (figure: keyof Wins): number => records.reduce((total, record) => total + record[figure], 0);
    return { game, records, played: sum('played'), won: sum('won') };
  });
  return games.sort((one, other) => other.played - one.played);
}

function Totals({ played, won }: Wins): VNode {
  return (
    <ul class="plain panel history-totals">
      <li>
        <b>{numberText(played)}</b> {t('total.played', { count: played })}
      </li>
      <li>
        <b>{numberText(won)}</b> {t('total.won', { count: won })}
      </li>
      <li class="history-ring" style={{ '--share': won / played }}>
        <b>{numberText(won / played, 'percent')}</b> {t('total.rate')}
      </li>
    </ul>
  );
}

/** The player's wins in all, and in the game that they choose. */
export function Record({ statistics }: { readonly statistics: Statistics }): VNode {
  const heading = useId();
  const games = byGame(statistics.games);
  const [wanted, setWanted] = useState<string>();
  const chosen = games.find(({ game }) => game === wanted) ?? games[0];
  return (
    <section class="stack history-record" aria-labelledby={heading}>
      <h2 id={heading}>{t('record')}</h2>
      <p class="hint">{chosen ? t('counted', { limit: statistics.limitedTo ?? 0 }) : t('only-stopped')}</p>
      {chosen && <Totals played={statistics.played} won={statistics.won} />}
      <GamePicker
        class="history-games"
        label={t('game')}
        games={games.map(({ game, played, won }) => ({ game, note: t('won-of', { won, played }) }))}
        chosen={chosen?.game}
        onChoose={setWanted}
      />
      {chosen && <GameRecord key={chosen.game} game={chosen.game} records={chosen.records} />}
    </section>
  );
}
