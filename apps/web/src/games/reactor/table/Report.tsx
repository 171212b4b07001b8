import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Icon } from '../../../shell/Icon.tsx';
import { Sheet } from '../../../shell/Sheet.tsx';
import { happeningsOf, newsOf, suffererOf } from '../report/happenings.ts';
import { isViewer, liveryOf, titleOf } from '../scene.ts';
import { goalOf } from '../words/explanations.ts';
import { t } from '../words/report-words.ts';
import { tellHappening, tellNews } from '../words/report.ts';
import type { BoardPartProps } from './context.ts';
import { Bust } from './Figures.tsx';
import './report.css';

/** The latest attack, scan or blast, which stays until the next. It opens a list of them all, with the goal. */
export function Report({ context: { scene, shown, told } }: BoardPartProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const happenings = useMemo(() => happeningsOf(shown, told), [told]);
  const news = newsOf(happenings, scene.seat);
  const side = scene.seat === null ? undefined : shown.units[scene.seat]?.side;
  const [line, detail] = news ? tellNews(scene, news) : ['', side ? goalOf(shown, side) : t('nothing')];
  const sufferer = news && suffererOf(news.main);
  const rounds = [...new Set(happenings.map(({ round }) => round))].reverse();
  return (
    <>
      <button
        type="button"
        class="rx-report"
        aria-haspopup="dialog"
        data-hurts={(sufferer !== undefined && isViewer(scene, sufferer)) || undefined}
        data-empty={!news || undefined}
        onClick={() => setOpen(true)}
      >
        <span>
          <span class="visually-hidden">{t('title')}: </span>
          {news && news.main.round < shown.round - 1 && `${t('round', { round: news.main.round })}: `}
          <strong>{line}</strong> {detail}
        </span>
        <Icon name="right" />
      </button>
      {isOpen && (
        <Sheet title={t('title')} wide onClose={() => setOpen(false)}>
          <div class="rx-chronicle stack">
            <p>{goalOf(shown, side)}</p>
            {rounds.length === 0 && <p class="hint">{t('nothing')}</p>}
            {rounds.map((round) => (
              <section key={round}>
                <h3>{t('round', { round })}</h3>
                <ul class="plain">
                  {happenings
                    .filter((happening) => happening.round === round)
                    .map((happening, index) => {
                      const { seat } = happening.event;
                      const [what, why] = tellHappening(scene, happening);
                      const unit = shown.units[seat];
                      return (
                        <li key={index}>
                          {unit && <Bust unit={unit} livery={liveryOf(shown, seat)} />}
                          <p>
                            {happening.blow && <bdi>{titleOf(scene, seat)}: </bdi>}
                            <strong>{what}</strong> {why}
                          </p>
                        </li>
                      );
                    })}
                </ul>
              </section>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
