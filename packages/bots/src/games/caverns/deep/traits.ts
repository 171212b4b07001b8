import { FULL_LIFE } from '@foolsgold/rules/caverns';
import { healingOf } from './model/cards.ts';
import type { Fight, Hero } from './model/fight.ts';

/** What is measured of a hero in camp, in the order in which `measure` writes it. */
export const TRAITS = ['base', 'lead', 'life', 'lifeSquared', 'drinks', 'friends', 'fallen', 'table', 'plans'] as const;

/** Each is scaled to lie around 0, which lets the weights be learned quickly. */
export function measure({ order, heroes }: Fight, hero: Hero, isPlanner: boolean, traits: Float64Array): void {
  let [prestige, friends, drinks] = [0, 0, 0];
  for (const other of order) {
    prestige += other.prestige;
    if (other !== hero) friends += other.life;
  }
  for (const item of hero.items) drinks += healingOf(item);
  // By its root, since a wound matters more to the weak.
  const life = Math.sqrt(hero.life / FULL_LIFE);
  traits[0] = 1;
  traits[1] = (hero.prestige - prestige / order.length) / 5;
  traits[2] = 4 * (life - 0.75);
  traits[3] = 12 * (life - 0.75) ** 2 - 0.5;
  traits[4] = 8 * (Math.sqrt((hero.life + drinks) / FULL_LIFE) - life);
  traits[5] = 4 * (friends / (FULL_LIFE * (heroes.length - 1)) - 0.6);
  traits[6] = 4 * (1 - order.length / heroes.length);
  traits[7] = (heroes.length - 4) / 2;
  traits[8] = Number(isPlanner);
}
