import type { Field } from '@foolsgold/rules/reactor';
import type { Show } from '../hall/show.ts';
import type { Play } from '../play/use-play.ts';
import type { HallScene } from '../scene.ts';

/** What every part of the board is handed. */
export interface Table {
  readonly scene: HallScene;
  /** The position as far as it has been animated. */
  readonly shown: Field;
  readonly show: Show;
  readonly play: Play;
}

export interface TableProps {
  readonly table: Table;
}
