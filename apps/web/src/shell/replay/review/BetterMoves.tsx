import type { BetterMove } from '@foolsgold/bots/review';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '../../Icon.tsx';
import { language } from '../../words.ts';
import { t as replayWords } from '../words.ts';
import type { Work } from './analysis.ts';
import { showMove } from './clips.ts';
import type { ReviewProps } from './context.ts';
import { comparisonOf, nameOf } from './sentences.ts';
import { t } from './words.ts';

interface EntryProps extends ReviewProps {
  readonly move: BetterMove;
  readonly isBiggest: boolean;
}

function Entry({ move, isBiggest, ...props }: EntryProps): VNode {
  const { review, remote } = props;
  const { better, made } = useMemo(() => comparisonOf(review, move), [move.position, move.seat, language.value]);
  const topic = remote.clip?.topic;
  const isCurrent = topic !== undefined && topic.type !== 'moment' && topic.move.position === move.position;
  const turn = review.timeline.turns.findLastIndex((start) => start < move.position) + 1;
  return (
    <li>
      <button
        type="button"
        class="review-entry"
        aria-current={isCurrent}
        onClick={() => showMove(props, move, 'better')}
      >
        <Icon name="bulb" />
        <span>
          <span class="hint">{`${replayWords('turn', { turn })} · ${t('made.is', { made })} `}</span>
          {t('better.is', { better })} {isBiggest && <b class="review-biggest">{t('biggest')}</b>}
        </span>
      </button>
    </li>
  );
}

export function BetterMoves({ work, ...props }: ReviewProps & { readonly work: Work | undefined }): VNode {
  const { review } = props;
  const { judged, timeline, own } = review;
  const moves = work?.betterMoves ?? [];
  const most = Math.max(...moves.map(({ gain }) => gain));
  const name = nameOf(review, judged.value);
  return (
    <div class="review-part">
      <div class="review-head">
        <h2>{t('moves')}</h2>
        <select
          class="field"
          aria-label={t('moves.whose')}
          value={judged.value ?? ''}
          onChange={(event) => (judged.value = Number(event.currentTarget.value))}
        >
          {judged.value === undefined && <option value="">{t('moves.choose')}</option>}
          {timeline.players.map((player, seat) => (
            <option key={seat} value={seat}>
              {seat === own ? t('moves.own') : t('moves.for', { name: player.name })}
            </option>
          ))}
        </select>
      </div>
      {moves.length > 0 && (
        <ol class="plain" aria-label={t('moves')}>
          {moves.map((move) => (
            <Entry key={move.position} {...props} move={move} isBiggest={moves.length > 1 && move.gain === most} />
          ))}
        </ol>
      )}
      {work?.state === 'done' && moves.length === 0 && (
        <p>{judged.value === own ? t('moves.none-own') : t('moves.none', { name })}</p>
      )}
      <p class="hint">{t('moves.about')}</p>
    </div>
  );
}
