import type { Hunt, HuntRound } from '@foolsgold/bots/review';
import { distance, type Footprint, type Hex, type Reactor, WALKABLE } from '@foolsgold/rules/reactor';
import type { VNode } from 'preact';
import type { ExhibitProps } from '../../../shell/game-page.ts';
import { IconButton } from '../../../shell/Icon.tsx';
import { listOf } from '../../../shell/words.ts';
import { hexagon, RADIUS } from '../art/parts.ts';
import { pointOf } from '../hall/layout.ts';
import { lineThrough, PlanSheet } from '../pages/Plan.tsx';
import { type HallScene, nameOf } from '../scene.ts';
import { t } from './words.ts';
import './search.css';

const LEGEND = ['route', 'open', 'search', 'scan', 'expected'] as const;

function sentenceOf(scene: HallScene, { seeker }: Hunt, { round, gap, scans, revealed, nearest }: HuntRound): string {
  const names = (seats: readonly number[]): string => listOf(seats.map((seat) => nameOf(scene, seat)));
  if (revealed.length > 0) return t('revealed', { round, names: names(revealed) });
  const apart = t('gap', { round, hexes: gap, other: nameOf(scene, seeker), name: nameOf(scene, nearest) });
  return scans.length > 0 ? `${apart} ${t('scans', { count: scans.length })}` : apart;
}

function Scan({ centre, radius }: { readonly centre: Hex; readonly radius: number }): VNode {
  const { x, y } = pointOf(centre);
  const covered = WALKABLE.filter((hex) => distance(hex, centre) <= radius).map(pointOf);
  return (
    <g class="rx-search-scan">
      <path d={covered.map((point) => hexagon(RADIUS - 7, point.x, point.y)).join('')} />
      <path d={`M${x - 22} ${y}h44M${x} ${y - 22}v44`} />
    </g>
  );
}

interface TrackProps {
  readonly trail: readonly Footprint[];
  /** How much of it was walked before this round, and by its end. */
  readonly from: number;
  readonly to: number;
  readonly isSeeker: boolean;
}

/** This round's walk and all that was walked unseen, over the whole route. The seeker stands as a square. */
function Track({ trail, from, to, isSeeker }: TrackProps): VNode | null {
  const hexes = trail.map(({ hex }) => hex);
  const end = hexes[to - 1];
  if (end === undefined) return null;
  const { x, y } = pointOf(end);
  const unseen = Math.min(to, trail.filter(({ hidden }) => hidden).length);
  return (
    <g class={isSeeker ? 'rx-search-seeker' : 'rx-search-hider'}>
      <polyline points={lineThrough(hexes)} opacity={0.3} />
      <polyline points={lineThrough(hexes.slice(Math.max(0, from - 1), to))} />
      <polyline class="rx-search-unseen" points={lineThrough(hexes.slice(0, unseen))} />
      <rect x={x - 26} y={y - 26} width={52} height={52} rx={isSeeker ? 6 : 26} />
    </g>
  );
}

/** The true routes against the search, a round at a time. */
export function Search({ exhibit: hunt, scene, position, onSeek, onShow }: ExhibitProps<Reactor, Hunt>): VNode | null {
  const { rounds } = hunt;
  // Until the replay is moved, the picture is of the round in which the hiding ended.
  const now =
    position > 0
      ? (rounds.find((round) => round.position >= position) ?? rounds.at(-1))
      : (rounds.findLast(({ expected }) => expected.length > 0) ?? rounds[0]);
  if (!now) return null;
  const before = rounds[rounds.indexOf(now) - 1];
  const likeliest = Math.max(...now.expected.map(([, chance]) => chance));
  const sentence = sentenceOf(scene, hunt, now);
  return (
    <div class="review-part rx-search">
      <h2>{t('title')}</h2>
      <PlanSheet label={sentence} field={now}>
        {now.expected.map(([hex, chance]) => {
          const { x, y } = pointOf(hex);
          return (
            <circle key={hex} class="rx-search-expected" cx={x} cy={y} r={7 + 30 * Math.sqrt(chance / likeliest)} />
          );
        })}
        {now.scans.map((centre, index) => (
          <Scan key={index} centre={centre} radius={scene.shared.options.scanRadius} />
        ))}
        {scene.shared.units.map(({ trail }, seat) => (
          <Track
            key={seat}
            trail={trail}
            from={before?.walked[seat] ?? 0}
            to={now.walked[seat] ?? 0}
            isSeeker={seat === hunt.seeker}
          />
        ))}
      </PlanSheet>
      <div class="rx-search-rounds">
        <IconButton icon="left" label={t('earlier')} onClick={() => onSeek((before ?? now).position)} />
        <b>{t('round', { round: now.round })}</b>
        <IconButton
          icon="right"
          label={t('later')}
          onClick={() => onSeek((rounds[rounds.indexOf(now) + 1] ?? now).position)}
        />
      </div>
      <div class="review-readout">
        <p aria-live="polite">{sentence}</p>
        <IconButton icon="eye" label={t('show')} onClick={() => onShow(now.position, sentence)} />
      </div>
      <ul class="review-legend plain hint">
        {LEGEND.map((key) => (
          <li key={key}>
            <span class="rx-search-key" data-key={key} />
            {t(`legend.${key}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}
