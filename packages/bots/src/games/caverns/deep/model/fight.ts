// One encounter in a form that is changed in place, and so is played far faster than by the rules.
// Copies are written out field by field: a spread costs several times as much.
import type { Prey } from '@foolsgold/rules/caverns';
import type { Card } from './cards.ts';

export interface Hero {
  readonly seat: number;
  life: number;
  prestige: number;
  hand: Card[];
  items: Card[];
  fell: number | null;
  /** The rounds that each effect has left. */
  might: number;
  haste: number;
  stone: number;
  isBraced: boolean;
  isIron: boolean;
  hasEchoed: boolean;
  /** In this encounter. */
  dealt: number;
  taken: number;
  actions: number;
  drawn: number;
}

export interface Foe {
  readonly id: number;
  readonly role: 'plain' | 'barrier' | 'risen' | 'scavenger';
  life: number;
  /** What the last forecast leaves it. */
  left: number;
  readonly most: number;
  prestige: number;
  readonly prey: Prey;
  damage: number;
  isIdle: boolean;
  loot: readonly Card[];
}

export interface Blow {
  readonly id: number;
  readonly hero: Hero;
  card: Card;
  aim: Foe | undefined;
  /** Whom it robs, or turns the creature on. */
  rival: Hero | undefined;
  item: Card | undefined;
  face: 'down' | 'up' | 'landed';
  /** From the actions that doubled or halved it. */
  factor: number;
  isFoiled: boolean;
  /** By the last forecast: what it strikes, the life that it finds there, and its damage. */
  target: Foe | undefined;
  finds: number;
  damage: number;
}

export interface Strike {
  readonly foe: Foe;
  victim: Hero;
  damage: number;
}

/** How an encounter bends the rules. */
export interface Lair {
  /** Of a blow at the first creature. `blow` is missing while a card is only being considered. */
  readonly damage?: ((damage: number, fight: Fight, blow?: Blow) => number) | undefined;
  readonly landed?: ((fight: Fight, blow: Blow) => void) | undefined;
  readonly slain?: ((fight: Fight, foe: Foe, slayer: Hero, excess: number) => void) | undefined;
  readonly prepare?: ((fight: Fight, chief: Foe) => void) | undefined;
  readonly struck?: ((fight: Fight, chief: Foe, victim: Hero, lost: number) => void) | undefined;
  readonly roundEnd?: ((fight: Fight, chief: Foe) => void) | undefined;
  /** No creature is left, and it may bring more. */
  readonly rally?: ((fight: Fight) => void) | undefined;
}

/** What stays the same through an encounter. */
export interface Scene {
  readonly rule: string | null;
  readonly lair: Lair;
  readonly event: string | null;
  readonly relic: Card | undefined;
  readonly bonus: number;
  readonly number: number;
  /** How many encounters follow it. */
  readonly left: number;
  /** A draw takes any of these, and leaves it there. */
  readonly pile: readonly Card[];
}

export interface Fight {
  readonly scene: Scene;
  readonly heroes: readonly Hero[];
  /** The living, by initiative. */
  order: Hero[];
  foes: Foe[];
  stack: Blow[];
  strikes: Strike[];
  round: number;
  phase: number;
  /** The last two heroes to wound a creature. */
  hitter: Hero | undefined;
  helper: Hero | undefined;
  slayer: Hero | undefined;
  excess: number;
  /** A bit for each seat that has let the open prompt go by. */
  passed: number;
  luck: number;
}

function copyOfHero(hero: Hero): Hero {
  return {
    seat: hero.seat,
    life: hero.life,
    prestige: hero.prestige,
    hand: hero.hand.slice(),
    items: hero.items.slice(),
    fell: hero.fell,
    might: hero.might,
    haste: hero.haste,
    stone: hero.stone,
    isBraced: hero.isBraced,
    isIron: hero.isIron,
    hasEchoed: hero.hasEchoed,
    dealt: hero.dealt,
    taken: hero.taken,
    actions: hero.actions,
    drawn: hero.drawn,
  };
}

export function copyOfFoe({ id, role, life, left, most, prestige, prey, damage, isIdle, loot }: Foe): Foe {
  return { id, role, life, left, most, prestige, prey, damage, isIdle, loot };
}

export function blowOf(id: number, hero: Hero, card: Card, aim?: Foe, rival?: Hero, item?: Card): Blow {
  return {
    id,
    hero,
    card,
    aim,
    rival,
    item,
    face: 'down',
    factor: 1,
    isFoiled: false,
    target: undefined,
    finds: 0,
    damage: 0,
  };
}

export function copyOf(fight: Fight): Fight {
  const heroes: Hero[] = [];
  const foes: Foe[] = [];
  const order: Hero[] = [];
  const stack: Blow[] = [];
  const strikes: Strike[] = [];
  for (const hero of fight.heroes) heroes.push(copyOfHero(hero));
  for (const foe of fight.foes) foes.push(copyOfFoe(foe));
  const sameHero = (hero: Hero): Hero => heroes[hero.seat] ?? hero;
  const sameFoe = (foe: Foe): Foe => foes[foe.id - 1] ?? foe;
  for (const hero of fight.order) order.push(sameHero(hero));
  for (const { foe, victim, damage } of fight.strikes)
    strikes.push({ foe: sameFoe(foe), victim: sameHero(victim), damage });
  for (const old of fight.stack) {
    const { id, hero, card, aim, rival, item, target } = old;
    const blow = blowOf(id, sameHero(hero), card, aim && sameFoe(aim), rival && sameHero(rival), item);
    blow.face = old.face;
    blow.factor = old.factor;
    blow.isFoiled = old.isFoiled;
    blow.target = target && sameFoe(target);
    blow.finds = old.finds;
    blow.damage = old.damage;
    stack.push(blow);
  }
  return {
    scene: fight.scene,
    heroes,
    order,
    foes,
    stack,
    strikes,
    round: fight.round,
    phase: fight.phase,
    hitter: fight.hitter && sameHero(fight.hitter),
    helper: fight.helper && sameHero(fight.helper),
    slayer: fight.slayer && sameHero(fight.slayer),
    excess: fight.excess,
    passed: fight.passed,
    luck: fight.luck,
  };
}

/** Whether it must yet die. */
export const isFoe = ({ life, role }: Foe): boolean => life > 0 && role !== 'barrier';

export const isOver = ({ order, foes }: Fight): boolean => order.length === 0 || !foes.some(isFoe);
