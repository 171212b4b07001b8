import type { Curves, Sample, Untruth } from '@foolsgold/bots/review';
import { at, type Seat } from '@foolsgold/rules';
import type { TargetedMouseEvent, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Portrait } from '../../frame/Portrait.tsx';
import { Icon } from '../../Icon.tsx';
import type { ReviewProps } from './context.ts';
import { firstOf, lineOf, percentOf, positionAt, sampleAt, stopsOf, untruthsIn, within, xOf } from './plot.ts';
import { nameOf } from './sentences.ts';
import { t } from './words.ts';

/** A tap this many pixels from a mark or a jump is meant for it. */
const REACH_PX = 10;

interface LaneProps extends ReviewProps {
  readonly deal: Curves;
  readonly seat: Seat;
  readonly untruths: readonly Untruth[];
}

function Curve({ deal, seat }: Pick<LaneProps, 'deal' | 'seat'>): VNode {
  const chanceOf = ({ suspicions }: Sample): number => at(suspicions, seat);
  const under = (isSaboteur: boolean): { clipPath: string } => {
    const line = lineOf(deal, (sample) => (sample.saboteurs[seat] === isSaboteur ? chanceOf(sample) : 0));
    return { clipPath: `polygon(0 100%,${line.map(([x, y]) => `${x}% ${y}%`).join()},100% 100%)` };
  };
  return (
    <>
      <span class="review-area" style={under(false)} />
      <span class="review-area guilty" style={under(true)} />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline points={lineOf(deal, chanceOf).join(' ')} />
      </svg>
    </>
  );
}

/** One seat's curve. It is a slider through the deal, whose keys stop wherever something happened to this seat. */
export function Lane({ review, remote, deal, seat, untruths }: LaneProps): VNode {
  const position = within(deal, remote.position);
  const curve = useMemo(() => <Curve deal={deal} seat={seat} />, [deal, seat]);
  const marks = untruthsIn(deal, untruths, seat);
  const stops = stopsOf(deal, untruths, seat);
  const name = nameOf(review, seat);
  const wasSaboteur = deal.samples.some(({ saboteurs }) => saboteurs[seat]);
  const percent = percentOf(at(sampleAt(deal, position).suspicions, seat));
  const told = marks.filter(({ claim }) => claim.after === position).map(({ kind }) => t(`${kind}.why`, { name }));

  function onKeyDown(event: KeyboardEvent): void {
    const [back, on] = [stops.findLast((stop) => stop < position), stops.find((stop) => stop > position)];
    const targets = { ArrowLeft: back, ArrowDown: back, ArrowRight: on, ArrowUp: on, Home: stops[0], End: deal.to };
    if (!Object.hasOwn(targets, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    remote.seek(targets[event.key as keyof typeof targets] ?? position);
  }

  function point({ currentTarget, clientX }: TargetedMouseEvent<HTMLElement>, reachPx: number): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const claims = marks.map(({ claim }) => claim.after);
    remote.seek(positionAt(deal, (100 * (clientX - left)) / width, (100 * reachPx) / width, [claims, stops]));
  }

  return (
    <div class="review-lane" data-saboteur={wasSaboteur || undefined}>
      <Portrait page={review.page} seat={seat} />
      <span class="review-name" aria-hidden="true">
        <bdi>{name}</bdi>
        {wasSaboteur && <Icon name="mask" />}
      </span>
      <div
        class="review-plot"
        role="slider"
        tabIndex={0}
        aria-label={t(wasSaboteur ? 'lane.saboteur' : 'lane', { name })}
        aria-valuemin={firstOf(deal)}
        aria-valuemax={deal.to}
        aria-valuenow={position}
        aria-valuetext={[t('lane.value', { percent, position }), ...told].join(' ')}
        onKeyDown={onKeyDown}
        onClick={(event) => point(event, REACH_PX)}
        onPointerMove={(event) => event.buttons === 1 && event.pointerType === 'mouse' && point(event, 0)}
      >
        {curve}
        {marks.map(({ claim, kind }, index) => (
          <i key={index} class="review-mark" data-kind={kind} style={{ left: `${xOf(deal, claim.after)}%` }} />
        ))}
      </div>
      <span class="review-percent" aria-hidden="true">
        {t('percent', { percent })}
      </span>
    </div>
  );
}
