import { CHIEF } from '@foolsgold/rules/caverns';
import { type Card, find } from './cards.ts';
import type { Blow, Fight, Foe, Hero } from './fight.ts';
import { draw, gainItem, harm, loseItem, soleBest } from './heroes.ts';

const poverty = ({ prestige }: Hero): number => -prestige;

/** `factor` is what the other cards on the table do to it. */
export function damageOf(fight: Fight, hero: Hero, card: Card, target: Foe, factor: number, blow?: Blow): number {
  const { lair, event } = fight.scene;
  let damage = card.damage * factor;
  if (damage === 0) return 0;
  if (card.id === 'backstab' && fight.order[fight.order.length - 1] === hero) damage *= 2;
  if (find(hero.items, 'whetstone')) damage += 5;
  if (hero.might > 0) damage *= 2;
  if (event === 'underdog' && soleBest(fight, poverty) === hero) damage *= 2;
  return Math.floor(lair.damage && target.id === CHIEF ? lair.damage(damage, fight, blow) : damage);
}

export function barrierOf({ foes, scene }: Fight, target: Foe): Foe | undefined {
  return scene.rule === 'barrier-magus' && target.id === CHIEF ? foes.find(isBarrier) : undefined;
}

const isBarrier = ({ role }: Foe): boolean => role === 'barrier';
const isLeft = ({ left, role }: Foe): boolean => left > 0 && role !== 'barrier';

function foresee(fight: Fight, blow: Blow, before: Blow | undefined): void {
  const target = blow.aim && isLeft(blow.aim) ? blow.aim : fight.foes.find(isLeft);
  blow.target = target;
  blow.damage = 0;
  if (!target) return;
  const barrier = barrierOf(fight, target);
  blow.finds = target.left + (barrier?.left ?? 0);
  if (blow.isFoiled || blow.hero.life === 0) return;
  const lift = before?.card.id === 'set-up' && !before.isFoiled ? 2 : 1;
  blow.damage = damageOf(fight, blow.hero, blow.card, target, blow.factor * lift, blow);
  if (barrier) barrier.left = Math.max(0, barrier.left - blow.damage);
  target.left = Math.max(0, Math.min(target.left, blow.finds - blow.damage));
}

/**
 * Works out what the cards that are face up will do. With `isTurning`, it turns more, up to one that would end the
 * fight. Returns whether any is about to land.
 */
export function forecast(fight: Fight, isTurning: boolean): boolean {
  for (const foe of fight.foes) foe.left = foe.life;
  let before: Blow | undefined;
  let isPending = false;
  for (const blow of fight.stack) {
    if (blow.face === 'down' && isTurning && fight.foes.some(isLeft)) blow.face = 'up';
    if (blow.face === 'up') {
      foresee(fight, blow, before);
      isPending = true;
    }
    before = blow;
  }
  return isPending;
}

export const kills = ({ face, damage, finds }: Blow): boolean => face === 'up' && damage > 0 && damage >= finds;

function cut(fight: Fight, foe: Foe, damage: number, hero: Hero): void {
  const excess = damage - foe.life;
  foe.life = Math.max(0, -excess);
  if (excess < 0) return;
  if (foe.role !== 'barrier') {
    fight.slayer = hero;
    fight.excess = excess;
  }
  if (hero.life > 0) hero.prestige += foe.prestige + (foe.prestige > 0 && find(hero.items, 'trophy-hook') ? 1 : 0);
  fight.scene.lair.slain?.(fight, foe, hero, excess);
}

export function wound(fight: Fight, foe: Foe, damage: number, hero: Hero): void {
  if (damage <= 0) return;
  hero.dealt += damage;
  if (fight.hitter !== hero) fight.helper = fight.hitter;
  fight.hitter = hero;
  const barrier = barrierOf(fight, foe);
  const stopped = Math.min(damage, barrier?.life ?? 0);
  if (barrier && stopped > 0) cut(fight, barrier, stopped, hero);
  cut(fight, foe, damage - stopped, hero);
}

function doTrick(fight: Fight, { card, hero, rival, item }: Blow): void {
  if (hero.life === 0) return;
  if (card.id === 'wild-swing') harm(fight, hero, 10);
  else if (card.id === 'shield-bash') hero.isBraced = true;
  else if (card.id === 'feint') {
    draw(fight, hero);
    draw(fight, hero);
  } else if (item && rival && rival !== hero && rival.items.includes(item)) {
    loseItem(rival, item);
    gainItem(hero, item);
  }
}

/** The cards that are face up land as the last forecast had it. */
export function land(fight: Fight): void {
  for (const blow of fight.stack) {
    if (blow.face !== 'up') continue;
    blow.face = 'landed';
    if (!blow.target || blow.isFoiled || blow.hero.life === 0) continue;
    wound(fight, blow.target, blow.damage, blow.hero);
    doTrick(fight, blow);
    fight.scene.lair.landed?.(fight, blow);
  }
}
