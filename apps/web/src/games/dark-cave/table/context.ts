import type { Seat } from '@foolsgold/rules';
import type { Shared } from '@foolsgold/rules/dark-cave';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { Explain } from '../../tunnels/table/input.ts';
import type { Show } from '../cave/show.ts';
import type { MovePicker } from '../play/use-move-picker.ts';
import type { CaveScene } from '../scene.ts';

/** What the board hands to each of its parts: what to draw, and how to act on a tap. */
export interface BoardContext {
  readonly scene: CaveScene;
  /** The position that the animation has reached, which may be behind the scene's. Draw from this one. */
  readonly shown: Shared;
  readonly show: Show;
  readonly picker: MovePicker;
  /** Opens the sheet of a seat or a face-down goal. */
  readonly talkAbout: (about: Seat | Cell) => void;
  readonly explain: Explain;
}

export interface BoardPartProps {
  readonly context: BoardContext;
}
