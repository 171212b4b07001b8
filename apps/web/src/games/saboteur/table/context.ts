import type { Seat } from '@foolsgold/rules';
import type { Shared } from '@foolsgold/rules/saboteur';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { Controls } from '../../../shell/game-page.ts';
import type { Explain } from '../../tunnels/table/input.ts';
import type { Show } from '../mine/show.ts';
import type { MovePicker } from '../play/use-move-picker.ts';
import type { MineScene, Rules } from '../scene.ts';

/** What every part of the board is drawn from. */
export interface BoardContext {
  readonly rules: Rules;
  /** Its secrets are those of the round that is `shown`. */
  readonly scene: MineScene;
  readonly shown: Shared;
  readonly controls: Controls | null;
  readonly inLesson: boolean;
  readonly show: Show;
  readonly picker: MovePicker;
  /** Plays on a seat or a card's place, or else tells what it is. */
  readonly tap: (place: Seat | Cell) => void;
  readonly explain: Explain;
}

export interface BoardPartProps {
  readonly context: BoardContext;
}
