import { glint, place } from '../../../../art/pen.ts';
import { nugget } from '../../../../art/props.ts';
import { cardIcon } from '../backs.ts';
import { goblin as goblinFigure } from '../creatures/goblin.ts';
import { lindworm as lindwormFigure } from '../creatures/lindworm.ts';
import { rat as ratFigure } from '../creatures/rat.ts';
import { bone } from '../tiles/features.ts';
import { cavern, groundShadow } from './scene.ts';

function entering(creature: string): string {
  return groundShadow(100, 208, 70) + place(14, 44, 1.44, creature);
}

/** The rat makes off with a card. */
export function rat(): string {
  const loot = place(150, 62, 0.34, cardIcon(), 24) + place(34, 196, 0.3, cardIcon(), -60);
  return cavern('#f5a8a0', '#5c1f38', 7) + loot + entering(ratFigure());
}

/** The lindworm rears over what is left of its last bite. */
export function lindworm(): string {
  return cavern('#d4f07a', '#173f45', 8) + entering(lindwormFigure()) + place(36, 212, 1.2, bone(), 14);
}

/** The goblin leaves a trail of gold. */
export function goblin(): string {
  const trail = place(30, 208, 0.22, nugget()) + place(100, 214, 0.18, nugget(), 70) + glint(160, 112, 8);
  return cavern('#e69af0', '#43195c', 9) + entering(goblinFigure()) + trail;
}
