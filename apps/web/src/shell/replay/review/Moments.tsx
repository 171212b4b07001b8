import type { Curves, TurningPoint, Untruth } from '@foolsgold/bots/review';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { language } from '../../words.ts';
import { showMoment } from './clips.ts';
import type { ReviewProps } from './context.ts';
import { dealAt } from './plot.ts';
import { inOneLine, type Telling, tellPoint, tellUntruth } from './sentences.ts';
import { t } from './words.ts';

interface MomentsProps extends ReviewProps {
  readonly deals: readonly Curves[];
}

interface MomentProps extends MomentsProps {
  readonly position: number;
  readonly telling: Telling;
  readonly sign: ComponentChildren;
}

function Moment({ position, telling, sign, deals, ...props }: MomentProps): VNode {
  const line = inOneLine(telling);
  const round = deals.length > 1 && dealAt(deals, position)?.round;
  const lead = [round && t('round', { round }), telling.quote].filter(Boolean).join(' · ');
  function show(): void {
    // What is said here is the onlookers' reading, and may be of a move that the chosen eyes did not see.
    props.remote.look('open');
    showMoment(props, position, line);
  }
  const topic = props.remote.clip?.topic;
  const isCurrent = topic?.type === 'moment' && topic.position === position && topic.text === line;
  return (
    <li>
      <button type="button" class="review-entry" aria-current={isCurrent} onClick={show}>
        {sign}
        <span>
          {lead && <span class="hint">{lead} </span>}
          {telling.text}
        </span>
      </button>
    </li>
  );
}

export function TurningPoints({
  points,
  ...props
}: MomentsProps & { readonly points: readonly TurningPoint[] }): VNode {
  const told = useMemo(
    () => points.map((point) => ({ point, telling: tellPoint(props.review, point) })),
    [points, language.value],
  );
  return (
    <div class="review-part">
      <h2>{t('points')}</h2>
      {points.length === 0 ? (
        <p class="hint">{t('points.none')}</p>
      ) : (
        <ol class="plain" aria-label={t('points')}>
          {told.map(({ point: { position }, telling }, index) => (
            <Moment
              key={position}
              {...props}
              {...{ position, telling }}
              sign={<b class="review-number">{index + 1}</b>}
            />
          ))}
        </ol>
      )}
    </div>
  );
}

export function Untruths({
  untruths,
  ...props
}: MomentsProps & { readonly untruths: readonly Untruth[] }): VNode | null {
  const told = useMemo(
    () => untruths.map((each) => ({ ...each, telling: tellUntruth(props.review, each) })),
    [untruths, language.value],
  );
  if (untruths.length === 0) return null;
  return (
    <div class="review-part">
      <h2>{t('untruths')}</h2>
      <ol class="plain" aria-label={t('untruths')}>
        {told.map(({ claim, kind, telling }, index) => (
          <Moment
            key={index}
            {...props}
            position={claim.after}
            telling={telling}
            sign={<i class="review-mark" data-kind={kind} />}
          />
        ))}
      </ol>
    </div>
  );
}
