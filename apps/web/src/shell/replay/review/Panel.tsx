import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { roomy } from '../../frame/layout.ts';
import { BetterMoves } from './BetterMoves.tsx';
import { showMoment } from './clips.ts';
import type { ReviewProps } from './context.ts';
import { TurningPoints, Untruths } from './Moments.tsx';
import { Suspicion } from './Suspicion.tsx';
import { t } from './words.ts';

export function Panel({ review, remote, isShown }: ReviewProps & { readonly isShown: boolean }): VNode {
  const props = { review, remote };
  const { analysis, game, judged } = review;
  const matchJob = analysis.jobFor({ about: 'match' });
  const eyesJob =
    typeof remote.eyes === 'number' && !game.Exhibit
      ? analysis.jobFor({ about: 'curves', eyes: remote.eyes })
      : undefined;
  const movesJob = judged.value === undefined ? undefined : analysis.jobFor({ about: 'moves', seat: judged.value });
  const jobs = [matchJob, eyesJob, movesJob].filter((job) => job !== undefined);
  useEffect(() => analysis.workOn(jobs), [eyesJob, movesJob]);

  const root = useRef<HTMLElement>(null);
  // Where the panel covers the board, it takes the focus, and gives it back to whatever led to the board.
  useEffect(() => {
    const current = root.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (isShown && !roomy.peek()) (current ?? root.current)?.focus();
  }, [isShown]);

  const works = jobs.map(({ work }) => work.value);
  const isWorking = works.some(({ state }) => state === 'working');
  const hasFailed = works.some(({ state }) => state === 'failed');
  const match = matchJob.work.value;
  const deals = match.curves ?? [];
  return (
    <section ref={root} class="review" aria-label={t('title')} tabIndex={-1} data-working={isWorking || undefined}>
      <p class="visually-hidden" role="status">
        {!hasFailed && t(isWorking ? 'working' : 'done')}
      </p>
      {hasFailed && (
        <div class="review-failure">
          <p class="problem" role="alert">
            {t('failed')}
          </p>
          <button type="button" class="button" onClick={() => analysis.workOn(jobs)}>
            {t('retry')}
          </button>
        </div>
      )}
      <div class="review-columns">
        <div class="review-picture">
          {game.Exhibit ? (
            match.exhibit !== undefined && (
              <game.Exhibit
                exhibit={match.exhibit}
                scene={review.final}
                position={remote.position}
                onSeek={remote.seek}
                onShow={(position, text) => showMoment(props, position, text)}
              />
            )
          ) : (
            <Suspicion {...props} match={match} curves={eyesJob?.work.value.curves} />
          )}
        </div>
        <div class="review-lists">
          {match.points && <TurningPoints {...props} deals={deals} points={match.points} />}
          <BetterMoves {...props} work={movesJob?.work.value} />
          {match.untruths && <Untruths {...props} deals={deals} untruths={match.untruths} />}
        </div>
      </div>
      {isWorking && (
        <label class="review-progress">
          {t('working')}
          <progress value={works.reduce((sum, { progress }) => sum + progress, 0)} max={works.length} />
        </label>
      )}
    </section>
  );
}
