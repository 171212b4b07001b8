import type { Seat } from '@foolsgold/rules';
import type { Shared } from '@foolsgold/rules/saboteur';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { Controls } from '../../../shell/game-page.ts';
import type { Explain } from '../../tunnels/table/input.ts';
import type { Show } from '../mine/show.ts';
import type { MovePicker } from '../play/use-move-picker.ts';
import type { MineScene, Rules } from '../scene.ts';

/** What the board hands to each of its parts: what to draw, and how to act on a tap. */
export interface BoardContext {
  readonly rules: Rules;
  /** The viewer's hand and role in it are those of the round being animated, even after the next deal. */
  readonly scene: MineScene;
  readonly shown: Shared;
  readonly controls: Controls | null;
  readonly inLesson: boolean;
  readonly show: Show;
  readonly picker: MovePicker;
  /** Handles a tap on a seat or cell: aims the picked card at it if possible, and otherwise explains it. */
  readonly tap: (place: Seat | Cell) => void;
  readonly explain: Explain;
}

export interface BoardPartProps {
  readonly context: BoardContext;
}
