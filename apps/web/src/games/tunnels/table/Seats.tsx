import type { Mark } from '@foolsgold/protocol';
import { at, type Seat } from '@foolsgold/rules';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Scene } from '../../../shell/game-page.ts';
import { Icon, type IconName } from '../../../shell/Icon.tsx';
import { explained, type Explanation } from '../../../stage/explaining.ts';
import { arrowAmong } from '../../../stage/focus.ts';
import { t } from '../words/table-words.ts';
import './seats.css';

const MARK_ICONS: Readonly<Record<Mark, IconName>> = { friend: 'friend', unsure: 'query', foe: 'foe' };
const MOST_IN_ONE_ROW = 6;

interface SeatChipProps {
  readonly scene: Pick<Scene, 'players' | 'seat' | 'open'>;
  readonly seat: Seat;
  /** The game is waiting for it. */
  readonly current: boolean;
  /** Its key, while a card can be played on it. */
  readonly lit: string | undefined;
  readonly aimed: boolean;
  readonly clan?: string;
  readonly explanation: Explanation;
  readonly face: ComponentChildren;
  readonly counts: ComponentChildren;
  /** What lies in front of it. */
  readonly badges: ComponentChildren;
  /** What is known and what is said of its role. */
  readonly talk: ComponentChildren;
  /** In a replay with everything open. */
  readonly hand: readonly VNode[] | undefined;
  readonly onTap: () => void;
}

export function SeatChip(props: SeatChipProps): VNode {
  const { scene, seat, current, lit, aimed, clan, explanation, face, counts, badges, talk, hand, onTap } = props;
  const player = at(scene.players, seat);
  return (
    <button
      type="button"
      class="tn-seat"
      data-seat={seat}
      data-clan={clan}
      data-mine={seat === scene.seat || undefined}
      data-away={player.away || undefined}
      data-lit={lit}
      aria-current={current}
      aria-pressed={lit === undefined ? undefined : aimed}
      {...explained(explanation)}
      onClick={onTap}
    >
      <span class="tn-seat-face">
        {face}
        {player.mark && (
          <span class="tn-mark" data-mark={player.mark}>
            <Icon name={MARK_ICONS[player.mark]} />
          </span>
        )}
      </span>
      <bdi class="tn-seat-name">{seat === scene.seat && !scene.open ? t('seat.you') : player.name}</bdi>
      <span class="tn-seat-counts" aria-hidden="true">
        {counts}
      </span>
      <span class="tn-seat-tray" aria-hidden="true">
        <span class="tn-seat-talk">{talk}</span>
        <span class="tn-seat-badges">
          {(player.standIn || player.program) && <Icon name="bot" />}
          {player.away && !player.standIn && <Icon name="clock" />}
          {badges}
        </span>
      </span>
      {hand && <span class="tn-seat-hand">{hand}</span>}
    </button>
  );
}

interface SeatListProps {
  readonly chips: readonly VNode[];
  /** Kept in sight where the list has to scroll. */
  readonly current: Seat;
}

export function SeatList({ chips, current }: SeatListProps): VNode {
  const root = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const [list, item] = [root.current, root.current?.children[current]];
    if (!list || !(item instanceof HTMLElement)) return;
    list.scrollTo(
      item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2,
      item.offsetTop - (list.clientHeight - item.offsetHeight) / 2,
    );
  }, [current]);

  const count = chips.length;
  const across = Math.ceil(count / Math.ceil(count / MOST_IN_ONE_ROW));
  return (
    <ol
      ref={root}
      class="tn-seats plain"
      aria-label={t('seats')}
      style={{ '--across': across }}
      data-count={count}
      data-rows={Math.ceil(count / across)}
      onKeyDown={(event) => arrowAmong(event, event.currentTarget.querySelectorAll('button'))}
    >
      {chips.map((chip, seat) => (
        <li key={seat}>{chip}</li>
      ))}
    </ol>
  );
}
