import type { Event, Field } from '@foolsgold/rules/reactor';
import type { Suspects } from '../detective/suspects.ts';
import type { Pinning } from '../detective/use-pins.ts';
import type { Show } from '../hall/show.ts';
import type { Play } from '../play/use-play.ts';
import type { HallScene } from '../scene.ts';

/** What every part of the board is handed. */
export interface Table {
  readonly scene: HallScene;
  /** The position as far as it has been animated. */
  readonly shown: Field;
  /** The events that have led to `shown`. */
  readonly told: readonly Event[];
  readonly suspects: Suspects;
  readonly show: Show;
  readonly play: Play;
  readonly pinning: Pinning;
}

export interface TableProps {
  readonly table: Table;
}
