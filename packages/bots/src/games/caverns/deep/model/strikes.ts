import { CHIEF, type Prey } from '@foolsgold/rules/caverns';
import { find } from './cards.ts';
import { type Fight, type Foe, type Hero, isFoe, type Strike } from './fight.ts';
import { harm } from './heroes.ts';

function dealtBy({ stack }: Fight, hero: Hero): number {
  let dealt = 0;
  for (const blow of stack) if (blow.hero === hero) dealt += blow.damage;
  return dealt;
}

/** A creature that picks one victim takes the hero for whom this is highest. */
function lureOf(fight: Fight, prey: Prey, hero: Hero, place: number): number {
  switch (prey) {
    case 'hardest':
      return dealtBy(fight, hero);
    case 'softest':
      return -dealtBy(fight, hero);
    case 'weakest':
      return -hero.life;
    case 'leader':
      return hero.prestige;
    case 'last':
      return place;
    case 'richest':
      return hero.items.length;
    case 'first-hitter':
      return Number(fight.stack.find((blow) => blow.damage > 0 && blow.hero.life > 0)?.hero === hero);
    default:
      return Number(typeof prey === 'number' && (prey - 1) % fight.order.length === place);
  }
}

function strikeAt(foe: Foe, victim: Hero): Strike {
  const damage = foe.damage + (find(victim.items, 'tyrants-crown') ? 5 : 0);
  return { foe, victim, damage: victim.isBraced ? Math.floor(damage / 2) : damage };
}

function windUp(fight: Fight, foe: Foe): void {
  const { order, strikes } = fight;
  const prey = foe.role === 'risen' ? 'leader' : foe.prey;
  if (prey === 'nobody') return;
  let victim: Hero | undefined;
  for (const { card, target, rival, isFoiled } of fight.stack)
    if (card.id === 'ugly' && target === foe && !isFoiled && rival && rival.life > 0) victim = rival;
  if (victim) return void strikes.push(strikeAt(foe, victim));
  const width = prey === 'everyone' ? order.length : prey === 'front-half' ? fight.heroes.length / 2 : 0;
  let most = -Infinity;
  let place = 0;
  for (const hero of order) {
    if (place < width) strikes.push(strikeAt(foe, hero));
    const lure = width > 0 ? -Infinity : lureOf(fight, prey, hero, place);
    if (lure > most) victim = hero;
    most = Math.max(most, lure);
    place += 1;
  }
  if (victim) strikes.push(strikeAt(foe, victim));
}

export function threaten(fight: Fight): void {
  const chief = fight.foes[0];
  if (chief) fight.scene.lair.prepare?.(fight, chief);
  for (const foe of fight.foes) if (isFoe(foe) && !foe.isIdle) windUp(fight, foe);
}

/** The damage that is about to fall on a hero. */
export function threatTo({ strikes }: Fight, hero: Hero): number {
  let threat = 0;
  for (const { foe, victim, damage } of strikes) if (victim === hero && foe.life > 0) threat += damage;
  return threat;
}

export function strike(fight: Fight): void {
  for (const { foe, victim, damage } of fight.strikes) {
    if (foe.life === 0 || victim.life === 0) continue;
    const lost = harm(fight, victim, damage);
    if (foe.id === CHIEF) fight.scene.lair.struck?.(fight, foe, victim, lost);
  }
  fight.strikes = [];
}
