// What an imagined player does in a window. Nobody looks at a card that is face down, unless it is their own.
import { damageOf, kills } from './blows.ts';
import { biggestOf, type Card, find } from './cards.ts';
import { type Deed, deedOf } from './deeds.ts';
import { DICE, roll } from './dice.ts';
import { type Blow, type Fight, type Hero, isFoe } from './fight.ts';
import { leaderOf } from './heroes.ts';
import { envyOf, killChance, lifeOf, outlasts, painOf, prizeOf, USUAL_BLOW } from './hunches.ts';
import { threatTo } from './strikes.ts';

export type Moment = 'before' | 'after' | 'attack';

/** The least gain for which a hero parts with an action. */
function priceOf(fight: Fight, hero: Hero): number {
  return (fight.scene.left === 0 ? 0.35 : 0.9) * (0.6 + 0.8 * roll(fight, DICE.whim, hero.seat));
}

function flaskGain(fight: Fight): number {
  let gain = -1.5;
  for (const foe of fight.foes) if (isFoe(foe) && lifeOf(fight, foe) <= 30) gain += prizeOf(fight, foe);
  return gain;
}

function beforeTheCards(fight: Fight, hero: Hero, card: Card): Deed | undefined {
  const { id } = card;
  if (id === 'fire-flask') return flaskGain(fight) > 0 ? deedOf(hero, card) : undefined;
  if (id !== 'might' && id !== 'jostle' && id !== 'smoke' && id !== 'mixed-signals') return undefined;
  const { stack } = fight;
  const place = stack.findIndex((blow) => blow.hero === hero);
  const mine = stack[place];
  const target = mine?.aim ?? fight.foes.find(isFoe);
  if (!mine || !target) return undefined;
  const life = lifeOf(fight, target);
  if (life > 2 * USUAL_BLOW * stack.length) return undefined;
  const prize = prizeOf(fight, target);
  const damage = damageOf(fight, hero, mine.card, target, mine.factor);
  const now = killChance(life, place, damage);
  if (id === 'might')
    return hero.might === 0 && prize * (killChance(life, place, 2 * damage) - now) > 0.7
      ? deedOf(hero, card)
      : undefined;
  if (id === 'mixed-signals') {
    const other = stack[place === 0 ? 1 : 0];
    const gain = prize * (killChance(life, place, USUAL_BLOW) - now);
    return other && other.hero !== hero && gain > priceOf(fight, hero) ? deedOf(hero, card, mine, other) : undefined;
  }
  if (place < (id === 'smoke' ? 2 : 1)) return undefined;
  const delay = outlasts(life, stack.length - 1) - outlasts(life, stack.length);
  const gain = prize * (killChance(life, place - 1, damage) - now + delay / 3);
  return gain > priceOf(fight, hero) ? deedOf(hero, card, id === 'jostle' ? stack[0] : undefined) : undefined;
}

/** What a hero gains if a rival's killing blow is foiled, which depends on who strikes next. */
function foilGain(fight: Fight, hero: Hero, blow: Blow): number {
  const { target } = blow;
  if (!target) return 0;
  const prize = prizeOf(fight, target);
  const spite = prize * envyOf(fight, hero, blow.hero);
  const heir = fight.stack[fight.stack.indexOf(blow) + 1];
  if (!heir || heir.isFoiled) return spite - 0.4;
  if (heir.hero !== hero) return spite - 0.8 * prize * envyOf(fight, hero, heir.hero);
  return damageOf(fight, hero, heir.card, target, heir.factor) >= blow.finds ? spite + prize : spite / 2;
}

/** The blow whose doubling would give a hero the kill: their own, or one before it. */
function blowToCheer(fight: Fight, hero: Hero): Blow | undefined {
  const mine = fight.stack.find((blow) => blow.hero === hero && blow.face === 'up' && blow.damage > 0);
  if (!mine?.target || kills(mine) || prizeOf(fight, mine.target) < 1) return undefined;
  const short = mine.finds - mine.damage;
  if (mine.damage >= short) return mine;
  for (const blow of fight.stack) {
    if (blow === mine) break;
    if (blow.face === 'up' && blow.target === mine.target && blow.damage >= short && blow.damage < mine.finds)
      return blow;
  }
  return undefined;
}

function afterTheCards(fight: Fight, hero: Hero, card: Card): Deed | undefined {
  if (card.id === 'war-cry') {
    const blow = blowToCheer(fight, hero);
    return blow && deedOf(hero, card, blow);
  }
  if (card.id !== 'trip' && card.id !== 'critical-miss') return undefined;
  for (const blow of fight.stack) {
    if (!kills(blow) || blow.hero === hero || find(blow.hero.items, 'warding-eye')) continue;
    if (foilGain(fight, hero, blow) > priceOf(fight, hero)) return deedOf(hero, card, blow);
  }
  return undefined;
}

function underAttack(fight: Fight, hero: Hero, card: Card): Deed | undefined {
  const { id } = card;
  if (id === 'fire-flask') return flaskGain(fight) > 0 ? deedOf(hero, card) : undefined;
  const threat = threatTo(fight, hero);
  if (threat === 0) return undefined;
  if (id === 'counter-strike') {
    const foe = fight.strikes.find(({ victim }) => victim === hero)?.foe;
    const biggest = biggestOf(hero.hand);
    const isKill = foe && biggest && damageOf(fight, hero, biggest, foe, 1) >= lifeOf(fight, foe);
    return isKill ? deedOf(hero, card) : undefined;
  }
  if (id === 'potion' || id === 'elixir') return threat >= hero.life && !hero.isIron ? deedOf(hero, card) : undefined;
  if (id !== 'dodge' && id !== 'human-shield' && id !== 'iron-skin') return undefined;
  if (painOf(hero, threat) <= priceOf(fight, hero)) return undefined;
  const rival = id === 'human-shield' ? leaderOf(fight, hero) : undefined;
  return id === 'human-shield' && !rival ? undefined : deedOf(hero, card, undefined, undefined, rival);
}

function answerWith(fight: Fight, hero: Hero, card: Card, moment: Moment): Deed | undefined {
  if (moment === 'after') return afterTheCards(fight, hero, card);
  return moment === 'before' ? beforeTheCards(fight, hero, card) : underAttack(fight, hero, card);
}

export function usualAnswer(fight: Fight, hero: Hero, moment: Moment): Deed | undefined {
  if (fight.scene.event !== 'hush') {
    for (const card of hero.hand) {
      const deed = card.kind === 'action' ? answerWith(fight, hero, card, moment) : undefined;
      if (deed) return deed;
    }
  }
  for (const item of hero.items) {
    const deed = answerWith(fight, hero, item, moment);
    if (deed) return deed;
  }
  return undefined;
}

/** What a hero loses by another's action. */
function lossOf(fight: Fight, hero: Hero, { hero: actor, card, blow, rival }: Deed): number {
  if (rival) return rival === hero ? painOf(hero, threatTo(fight, actor)) : 0;
  const foe = blow?.target ?? fight.foes.find(isFoe);
  if (!foe) return 0;
  const prize = prizeOf(fight, foe);
  if (card.id === 'counter-strike') return foe.life <= 50 ? prize * envyOf(fight, hero, actor) : 0;
  if (card.id === 'war-cry') {
    const isRobbed = fight.stack.some((other) => other.hero === hero && kills(other));
    return prize * (Number(isRobbed) + envyOf(fight, hero, actor));
  }
  if (blow?.hero !== hero) return 0;
  if (blow.face === 'down') return prize * killChance(foe.life, fight.stack.indexOf(blow), blow.card.damage);
  return (kills(blow) ? prize : 0) + (card.id === 'critical-miss' ? painOf(hero, 10) : 0);
}

/** Whether a hero would spend a Not So Fast on an action that, as things are, stands or falls. */
export function objects(fight: Fight, hero: Hero, deed: Deed, isStanding: boolean): boolean {
  if (hero === deed.hero) return !isStanding;
  return isStanding && lossOf(fight, hero, deed) > priceOf(fight, hero);
}
