import { groundShadow } from '../../../../art/cards/effects.ts';
import { head, torso } from '../../../../art/dwarfs/body.ts';
import { stunned } from '../../../../art/dwarfs/miner.ts';
import { cardIcon } from '../../../../art/gear.ts';
import { glint, place } from '../../../../art/pen.ts';
import { nugget } from '../../../../art/props.ts';
import { goblin as goblinFigure } from '../creatures/goblin.ts';
import { lindworm as lindwormFigure } from '../creatures/lindworm.ts';
import { rat as ratFigure } from '../creatures/rat.ts';
import { daze } from '../tokens.ts';
import { cavern } from './scene.ts';

function entering(creature: string): string {
  return groundShadow(100, 208, 70) + place(14, 44, 1.44, creature);
}

/** The rat makes off with a card. */
export function rat(): string {
  const loot = place(150, 62, 0.34, cardIcon('#7a4cc4'), 24) + place(122, 44, 0.22, cardIcon('#2f8038'), -20);
  return cavern('#f5a8a0', '#5c1f38', 7) + loot + entering(ratFigure());
}

/** The lindworm rears over a dwarf whom it has bitten stiff. */
export function lindworm(): string {
  const victim = place(-10, 152, 0.98, torso(stunned) + head(stunned), -8) + place(32, 150, 0.4, daze());
  return cavern('#f2f7a0', '#3d4a1f', 8) + groundShadow(120, 196, 62) + place(40, 48, 1.3, lindwormFigure()) + victim;
}

/** The goblin leaves a trail of gold. */
export function goblin(): string {
  const trail = place(30, 208, 0.22, nugget()) + place(100, 214, 0.18, nugget(), 70) + glint(160, 112, 8);
  return cavern('#e69af0', '#43195c', 9) + entering(goblinFigure()) + trail;
}
