import type { Curves, Findings, TurningPoint } from '@foolsgold/bots/review';
import type { VNode } from 'preact';
import { Icon, IconButton } from '../../Icon.tsx';
import { showMoment } from './clips.ts';
import type { ReviewProps } from './context.ts';
import { Lane } from './Lane.tsx';
import { dealAt, firstOf, xOf } from './plot.ts';
import { nameOf } from './sentences.ts';
import { t } from './words.ts';

const KINDS = ['lie', 'framing', 'mistake'] as const;
/** The room that a turning point's number takes, as a share of the chart's width. */
const NUMBER_WIDTH = 9;

interface PinsProps {
  readonly deal: Curves;
  readonly points: readonly TurningPoint[];
  readonly onSeek: (position: number) => void;
}

/** The turning points of a deal, each a line through all lanes. Numbers that would overlap move to the left. */
function Pins({ deal, points, onSeek }: PinsProps): VNode {
  let free = 100;
  const pins = [...points.entries()].toReversed().flatMap(([index, { position }]) => {
    if (position < firstOf(deal) || position > deal.to) return [];
    const x = xOf(deal, position);
    const left = Math.min(x, free);
    free = left - NUMBER_WIDTH;
    return [
      <span key={`line ${index}`} class="review-pin" style={{ left: `${x}%` }} />,
      <b key={index} class="review-number" style={{ left: `${left}%` }} onClick={() => onSeek(position)}>
        {index + 1}
      </b>,
    ];
  });
  return <>{pins}</>;
}

function EyesChoice({ review, remote }: ReviewProps): VNode {
  return (
    <select
      class="field"
      aria-label={t('eyes')}
      value={typeof remote.eyes === 'number' ? remote.eyes : 'open'}
      onChange={({ currentTarget: { value } }) => remote.look(value === 'open' ? value : Number(value))}
    >
      <option value="open">{t('eyes.public')}</option>
      {review.timeline.players.map(({ name }, seat) => (
        <option key={seat} value={seat}>
          {t('eyes.seat', { name })}
        </option>
      ))}
    </select>
  );
}

interface SuspicionProps extends ReviewProps {
  readonly match: Findings;
  /** Through the replay's eyes, if those are a seat's. */
  readonly curves: readonly Curves[] | undefined;
}

/** A curve for each seat, a deal at a time. */
export function Suspicion({ match, curves, ...props }: SuspicionProps): VNode | null {
  const { review, remote } = props;
  const { curves: deals = [], untruths = [], points = [] } = match;
  const general = dealAt(deals, remote.position);
  if (!general) return null;
  const seen = typeof remote.eyes === 'number' ? curves?.find(({ round }) => round === general.round) : general;
  const deal = seen ?? general;
  const verdicts = untruths
    .filter(({ claim }) => claim.after === remote.position)
    .map(({ claim, kind }) => t(`${kind}.why`, { name: nameOf(review, claim.by) }));
  const caption = [remote.caption, ...verdicts].join(' ');
  return (
    <div class="review-part">
      <div class="review-head">
        <div>
          <h2>{t('curves')}</h2>
          <p class="hint">{t('curves.by')}</p>
        </div>
        <EyesChoice {...props} />
      </div>
      <div class="review-chart" style={{ '--seats': review.record.seats }} aria-busy={!seen}>
        {review.timeline.players.map((_, seat) => (
          <Lane key={seat} {...props} {...{ deal, seat, untruths }} />
        ))}
        <div class="review-overlay" aria-hidden="true">
          <Pins deal={deal} points={points} onSeek={remote.seek} />
          <span class="review-cursor" style={{ left: `${xOf(deal, remote.position)}%` }} />
        </div>
      </div>
      {deals.length > 1 && (
        <div class="review-switch">
          {deals.map((each) => (
            <button
              key={each.round}
              type="button"
              aria-pressed={each === general}
              onClick={() => remote.seek(firstOf(each))}
            >
              {t('round', { round: each.round })}
            </button>
          ))}
        </div>
      )}
      <div class="review-readout">
        <p>{caption}</p>
        <IconButton icon="eye" label={t('show')} onClick={() => showMoment(props, remote.position, caption)} />
      </div>
      <ul class="review-legend plain hint">
        <li>
          <span class="review-area guilty" />
          <Icon name="mask" />
          {t('legend.saboteur')}
        </li>
        {KINDS.filter((kind) => untruths.some((each) => each.kind === kind)).map((kind) => (
          <li key={kind}>
            <i class="review-mark" data-kind={kind} />
            {t(kind)}
          </li>
        ))}
      </ul>
      <p class="hint">{t('curves.about')}</p>
    </div>
  );
}
