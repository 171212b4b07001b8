import type { Card } from '@foolsgold/rules/dark-cave';
import { framedCard, namePlate } from '../../../../art/cards/frame.ts';
import { rockfall } from '../../../../art/cards/rockfall.ts';
import { swap } from '../../../../art/cards/swap.ts';
import { BRASS } from '../../../../art/palette.ts';
import { place } from '../../../../art/pen.ts';
import { lantern } from '../../../../art/props.ts';
import { foreign } from '../../../../art/svg.ts';
import { axe } from './axe.ts';
import { boots } from './boots.ts';
import { peek } from './peek.ts';
import { cavern } from './scene.ts';
import { goblin, lindworm, rat } from './summons.ts';
import { web } from './web.ts';

const SCENES = new Map(
  Object.entries({
    peek,
    rockfall: () => cavern('#ffb066', '#7a2a1c', 2) + rockfall(),
    swap: () => cavern('#8ff0dc', '#14505c', 3) + swap(),
    web,
    boots,
    axe,
    rat,
    lindworm,
    goblin,
  }),
);

/** An action card, 200 by 280. The bottom 50 units are left for its name. One that a mod has added shows its picture, or else a lantern. */
export function actionArt(card: Card, picture?: string): string {
  const subject = (): string => (picture ? place(100, 122, 1, foreign(picture, 164)) : place(100, 130, 3, lantern()));
  const scene = SCENES.get(card)?.() ?? cavern('#d9a05b', '#3d2419', 0) + subject();
  return framedCard(BRASS, scene, namePlate(BRASS));
}
