import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { BoardProps, GamePage } from '../game-page.ts';
import { useChore } from '../use-chore.ts';

interface BoardBoxProps extends Pick<BoardProps, 'scene' | 'controls' | 'onBusy'> {
  readonly page: GamePage;
  readonly big?: boolean;
  readonly lesson?: BoardProps['lesson'];
  /** Something lies over the board, which then takes no focus. */
  readonly covered?: boolean;
}

export function BoardBox({ page, scene, controls, onBusy, big = false, lesson = null, covered }: BoardBoxProps): VNode {
  // The board opens as a chore. That gives it a task of its own, and makes its pictures queue behind it.
  const [isOpen, setOpen] = useState(false);
  useChore(() => setOpen(true));
  // The same element is not rendered again, so chat and clocks cost the board nothing.
  const board = useMemo(
    () => <page.Board scene={scene} controls={controls} big={big} lesson={lesson} onBusy={onBusy} />,
    [page, scene, controls, big, lesson, onBusy],
  );
  return (
    <div class="frame-window" inert={covered}>
      <div class="frame-board">{isOpen && board}</div>
    </div>
  );
}
