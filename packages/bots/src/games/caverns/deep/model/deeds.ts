import { wound } from './blows.ts';
import { biggestOf, type Card, find, healingOf, remove } from './cards.ts';
import { type Blow, blowOf, type Fight, type Hero, isFoe } from './fight.ts';
import { harm, heal } from './heroes.ts';

/** An action that is played, or an item that is used. */
export interface Deed {
  readonly hero: Hero;
  readonly card: Card;
  readonly blow: Blow | undefined;
  readonly otherBlow: Blow | undefined;
  readonly rival: Hero | undefined;
}

export function deedOf(hero: Hero, card: Card, blow?: Blow, otherBlow?: Blow, rival?: Hero): Deed {
  return { hero, card, blow, otherBlow, rival };
}

export function useItem(fight: Fight, { hero, card, rival }: Deed): void {
  remove(hero.items, card);
  heal(rival ?? hero, healingOf(card));
  if (rival) hero.prestige += card.id === 'elixir' ? 3 : 2;
  if (card.id === 'might') hero.might = 2;
  if (card.id === 'haste') hero.haste = 2;
  if (card.id === 'iron-skin') hero.isIron = true;
  if (card.id !== 'fire-flask') return;
  for (const foe of fight.foes) if (isFoe(foe)) wound(fight, foe, 30, hero);
  for (const other of fight.order) if (other !== hero) harm(fight, other, 10, hero);
}

export function spendAction(hero: Hero, card: Card): void {
  remove(hero.hand, card);
  hero.actions += 1;
}

function swap(one: Blow, other: Blow): void {
  [one.card, other.card] = [other.card, one.card];
  [one.aim, other.aim] = [other.aim, one.aim];
  [one.rival, other.rival] = [other.rival, one.rival];
  [one.item, other.item] = [other.item, one.item];
}

function strikeBack(fight: Fight, hero: Hero): void {
  const card = biggestOf(hero.hand);
  if (!card) return;
  remove(hero.hand, card);
  fight.stack.push(blowOf(-1, hero, card, fight.strikes.find(({ victim }) => victim === hero)?.foe));
}

/** An action that nobody has stopped takes effect. */
export function resolve(fight: Fight, { hero, card, blow, otherBlow, rival }: Deed): void {
  if (!hero.hasEchoed && find(hero.items, 'echo-stone')) {
    hero.hasEchoed = true;
    hero.hand.push(card);
  }
  if (blow) {
    if (card.id === 'trip' || card.id === 'critical-miss') blow.isFoiled = true;
    if (card.id === 'critical-miss') harm(fight, blow.hero, 10, hero);
    if (card.id === 'war-cry') blow.factor *= 2;
    if (card.id === 'jostle') fight.stack = fight.stack.filter((other) => other !== blow);
    if (otherBlow) swap(blow, otherBlow);
  } else if (card.id === 'smoke') {
    for (const veiled of fight.stack.filter(({ face }) => face === 'down').slice(0, 2)) veiled.factor /= 2;
  } else if (card.id === 'counter-strike') strikeBack(fight, hero);
  else if (card.id === 'dodge') fight.strikes = fight.strikes.filter(({ victim }) => victim !== hero);
  else if (rival) for (const strike of fight.strikes) if (strike.victim === hero) strike.victim = rival;
}
