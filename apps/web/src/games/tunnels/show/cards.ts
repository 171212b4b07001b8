import type { Cell } from '@foolsgold/rules/tunnels';
import type { Recipe } from '../../../shell/sound.ts';
import type { Point } from '../../../stage/geometry.ts';
import * as motion from '../../../stage/motions.ts';
import type { Art, Change, Prop } from '../../../stage/prop.ts';
import { cellPoint } from '../grid.ts';
import * as effects from './effects.ts';
import { LAYERS } from './marks.ts';
import { sounds } from '../../tabletop/sounds.ts';

/** How one event is seen and heard. */
export interface Beat extends Change {
  /** Where it happens, for the camera. */
  readonly at?: Point | undefined;
  readonly sound?: Recipe;
  /** The camera travels along, where otherwise it would arrive first. */
  readonly travels?: boolean;
  /** It takes its time, however many events are waiting. */
  readonly unhurried?: boolean;
}

/** A path card that is not laid yet. */
export interface Ghost {
  readonly cell: Cell;
  readonly shape: string;
  /** The one that a confirmation would lay. */
  readonly aimed: boolean;
}

/** The groups of props that the beats below move. */
export const cardGroups = {
  card: (cell: Cell): string => `card ${cell}`,
  goalBack: (cell: Cell): string => `goal ${cell}`,
};

export function ghostProps(ghosts: readonly Ghost[], artOf: (shape: string) => Art): Prop[] {
  return ghosts.map(({ cell, shape, aimed }) => ({
    key: `ghost ${cell}`,
    art: artOf(shape),
    ...cellPoint(cell),
    layer: LAYERS.ghost,
    alpha: aimed ? 1 : 0.42,
    scale: aimed ? 1 : 0.86,
  }));
}

export function layBeat(cell: Cell): Beat {
  const at = cellPoint(cell);
  const motions = { [cardGroups.card(cell)]: motion.landing };
  return { ms: 420, at, sound: sounds.lay, motions, extras: effects.dust(at, 0.5) };
}

export function collapseBeat(cell: Cell, rock: (seed: number) => Art): Beat {
  const at = cellPoint(cell);
  const extras = [...effects.stones(at, rock), ...effects.dust(at, 0.4)];
  return { ms: 820, at, sound: sounds.rumble, motions: { [cardGroups.card(cell)]: motion.crumbling }, extras };
}

/** A goal turns over. The one that everyone is after gives off `light`. */
export function revealBeat(cell: Cell, light?: Art): Beat {
  const at = cellPoint(cell);
  const motions = { [cardGroups.goalBack(cell)]: motion.turningAway, [cardGroups.card(cell)]: motion.turningUp };
  const extras = light ? [effects.flash(light, at), ...effects.sparks(at, 170, 0.4)] : effects.dust(at, 0.6);
  return { ms: light ? 1000 : 800, at, motions, sound: sounds.reveal, extras };
}
