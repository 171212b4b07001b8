import type { Event, Field } from '@foolsgold/rules/reactor';
import type { Suspects } from '../detective/suspects.ts';
import type { Pinning } from '../detective/use-pins.ts';
import type { Show } from '../hall/show.ts';
import type { MovePicker } from '../play/use-move-picker.ts';
import type { HallScene } from '../scene.ts';

/** What every part of the board is handed. */
export interface BoardContext {
  readonly scene: HallScene;
  /** The position as far as it has been animated. */
  readonly shown: Field;
  /** The events that have led to `shown`. */
  readonly told: readonly Event[];
  readonly suspects: Suspects;
  readonly show: Show;
  readonly picker: MovePicker;
  readonly pinning: Pinning;
}

export interface BoardPartProps {
  readonly context: BoardContext;
}
