import type { SeatInfo } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isolate } from '../bidi.ts';
import { Portrait } from '../frame/Portrait.tsx';
import { Icon } from '../Icon.tsx';
import { Sheet } from '../Sheet.tsx';
import { ask, type SessionProps } from '../table/session.ts';
import { TaskButton } from '../TaskButton.tsx';
import { showToast } from '../toasts.ts';
import { t } from './words.ts';

/** Drawn here and not on the server, which knows the next deal. */
function shuffled(ids: readonly number[]): number[] {
  const lots = crypto.getRandomValues(new Uint32Array(ids.length));
  return [...ids.entries()].sort(([one], [other]) => (lots[one] ?? 0) - (lots[other] ?? 0)).map(([, id]) => id);
}

function ArrangeSheet({ session, onClose }: SessionProps & { readonly onClose: () => void }): VNode {
  const { seats } = session.table;
  const [draft, setDraft] = useState<readonly number[]>([]);
  const [told, setTold] = useState('');
  const pressed = useRef<HTMLElement>(null);
  // A row that moves in the page loses the focus.
  useLayoutEffect(() => pressed.current?.focus(), [draft]);
  // Whoever comes while the sheet is open is last.
  const rankOf = ({ id }: SeatInfo): number => (draft.includes(id) ? draft.indexOf(id) : draft.length);
  const rows = seats.toSorted((one, other) => rankOf(one) - rankOf(other));
  const order = rows.map(({ id }) => id);

  function mover({ id, name }: SeatInfo, from: number, way: 'earlier' | 'later'): VNode {
    const to = from + (way === 'earlier' ? -1 : 1);
    const other = order[to];
    const label = t(way, { name: isolate(name) });
    function move({ currentTarget }: { readonly currentTarget: HTMLElement }): void {
      if (other === undefined) return;
      pressed.current = currentTarget;
      setDraft(order.with(from, other).with(to, id));
      setTold(t('moved', { name: isolate(name), place: to + 1, count: order.length }));
    }
    return (
      <button
        type="button"
        class="icon-button"
        aria-label={label}
        title={label}
        aria-disabled={other === undefined}
        onClick={move}
      >
        <Icon name={way === 'earlier' ? 'up' : 'down'} />
      </button>
    );
  }

  async function save(): Promise<void> {
    if ((await ask(session, { type: 'arrange', order })).ok) onClose();
  }

  return (
    <Sheet title={t('arrange-title')} onClose={onClose}>
      <div class="stack arranging">
        <ol class="plain seat-list">
          {rows.map((info, seat) => (
            <li key={info.id}>
              <Portrait page={session.page} seat={seat} />
              <span class="seat-name">
                <bdi>{info.name}</bdi>
              </span>
              {mover(info, seat, 'earlier')}
              {mover(info, seat, 'later')}
            </li>
          ))}
        </ol>
        <p class="visually-hidden" role="status">
          {told}
        </p>
        <TaskButton class="button primary" task={save}>
          {t('arrange-save')}
        </TaskButton>
      </div>
    </Sheet>
  );
}

/** For the host, in the lobby. */
export function Arranging({ session }: SessionProps): VNode {
  const [isOpen, setOpen] = useState(false);
  async function shuffle(): Promise<void> {
    const order = shuffled(session.table.seats.map(({ id }) => id));
    if ((await ask(session, { type: 'arrange', order })).ok) showToast(t('shuffled'), 'news');
  }
  return (
    <div class="pair">
      <TaskButton class="button quiet" task={shuffle}>
        <Icon name="rotate" />
        {t('shuffle')}
      </TaskButton>
      <button type="button" class="button quiet" onClick={() => setOpen(true)}>
        <Icon name="people" />
        {t('arrange')}
      </button>
      {isOpen && <ArrangeSheet session={session} onClose={() => setOpen(false)} />}
    </div>
  );
}
