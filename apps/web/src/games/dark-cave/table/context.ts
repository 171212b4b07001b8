import type { Seat } from '@foolsgold/rules';
import type { Shared } from '@foolsgold/rules/dark-cave';
import type { Cell } from '@foolsgold/rules/tunnels';
import type { Explain } from '../../tunnels/table/input.ts';
import type { Show } from '../cave/show.ts';
import type { MovePicker } from '../play/use-move-picker.ts';
import type { CaveScene } from '../scene.ts';

/** What every part of the board is drawn from. */
export interface BoardContext {
  readonly scene: CaveScene;
  /** The scene's table as far as it has been animated. Whatever is displayed comes from here. */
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
