import { framedCard, namePlate } from '../../../../art/cards/frame.ts';
import { rockfall } from '../../../../art/cards/rockfall.ts';
import { swap } from '../../../../art/cards/swap.ts';
import { BRASS } from '../../../../art/palette.ts';
import { place } from '../../../../art/pen.ts';
import { lantern } from '../../../../art/props.ts';
import { foreign } from '../../../../art/svg.ts';
import { freed, handsOff, theft, trapped } from './crime.ts';
import { gallery } from './gallery.ts';
import { changeOfHats, chart, inspection } from './prying.ts';
import { breaking, repairing } from './upkeep.ts';

const SCENES = new Map<string, () => string>([
  ['break-pick', () => breaking('pick')],
  ['break-lamp', () => breaking('lamp')],
  ['break-cart', () => breaking('cart')],
  ['repair-pick', () => repairing('pick')],
  ['repair-lamp', () => repairing('lamp')],
  ['repair-cart', () => repairing('cart')],
  ['repair-pick-lamp', () => repairing('pick', 'lamp')],
  ['repair-pick-cart', () => repairing('pick', 'cart')],
  ['repair-lamp-cart', () => repairing('lamp', 'cart')],
  ['map', chart],
  ['rockfall', () => gallery('#ffc98a', '#6b3a22') + rockfall()],
  ['theft', theft],
  ['handsoff', handsOff],
  ['swap', () => gallery('#8fe4f0', '#14485c') + swap()],
  ['inspect', inspection],
  ['hats', changeOfHats],
  ['trap', trapped],
  ['free', freed],
]);

/** An action card, 200 by 280. The bottom 50 units are left for its name. One that a mod has added shows its picture, or else a lantern. */
export function actionArt(card: string, picture?: string): string {
  const subject = (): string => (picture ? place(100, 128, 1, foreign(picture, 150)) : place(100, 130, 3, lantern()));
  const scene = SCENES.get(card)?.() ?? gallery('#d9a05b', '#3d2419') + subject();
  return framedCard(BRASS, scene, namePlate(BRASS));
}
