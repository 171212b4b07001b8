import { FULL_LIFE } from '@foolsgold/rules/caverns';
import { type Card, find, remove } from './cards.ts';
import { DICE, roll } from './dice.ts';
import type { Fight, Hero } from './fight.ts';

/** Ends a draw from a pile of nothing but items. */
const MOST_ITEMS_IN_A_ROW = 6;

export function gainItem(hero: Hero, item: Card): void {
  hero.items.push(item);
  hero.prestige += item.prestige;
}

export function loseItem(hero: Hero, item: Card): void {
  remove(hero.items, item);
  hero.prestige -= item.prestige;
}

export function draw(fight: Fight, hero: Hero): void {
  const { pile } = fight.scene;
  for (let items = 0; items < MOST_ITEMS_IN_A_ROW; items++) {
    const card = pile[Math.floor(roll(fight, DICE.draw, hero.seat * 64 + (hero.drawn++ % 64)) * pile.length)];
    if (!card) return;
    if (card.kind !== 'item') return void hero.hand.push(card);
    hero.items.push(card);
  }
}

function die(fight: Fight, hero: Hero): void {
  for (const item of hero.items) hero.prestige -= item.prestige;
  hero.hand = [];
  hero.items = [];
  hero.fell = fight.scene.number;
  fight.order = fight.order.filter((other) => other !== hero);
  for (const other of fight.order) if (find(other.items, 'reapers-bell')) other.prestige += 3;
}

/** Returns the life that was lost. */
export function harm(fight: Fight, hero: Hero, amount: number, by?: Hero): number {
  const lost = hero.isIron ? 0 : Math.min(hero.life, amount);
  if (lost <= 0) return 0;
  hero.life -= lost;
  hero.taken += lost;
  if (by && by !== hero && find(hero.items, 'thorn-mail')) harm(fight, by, 10);
  if (hero.life === 0) die(fight, hero);
  return lost;
}

export function heal(hero: Hero, amount: number): void {
  if (hero.life > 0) hero.life = Math.min(FULL_LIFE, hero.life + amount);
}

/** The living hero with the most prestige, other than `but`. A tie goes to the earlier initiative. */
export function leaderOf({ order }: Fight, but?: Hero): Hero | undefined {
  let leader: Hero | undefined;
  for (const hero of order) if (hero !== but && (!leader || hero.prestige > leader.prestige)) leader = hero;
  return leader;
}

/** The living hero with the highest measure, unless it is shared. */
export function soleBest({ order }: Fight, measure: (hero: Hero) => number): Hero | undefined {
  let best: Hero | undefined;
  let most = -Infinity;
  for (const hero of order) {
    const value = measure(hero);
    if (value >= most) best = value > most ? hero : undefined;
    most = Math.max(most, value);
  }
  return best;
}
