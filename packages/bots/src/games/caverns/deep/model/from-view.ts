import { at, type View } from '@foolsgold/rules';
import type * as Rules from '@foolsgold/rules/caverns';
import { caverns, PARTS } from '@foolsgold/rules/caverns';
import { encountersLeft } from '../../stakes.ts';
import { forecast } from './blows.ts';
import { type Card, cardNamed } from './cards.ts';
import { type Deed, deedOf } from './deeds.ts';
import { type Blow, blowOf, copyOf, type Fight, type Foe, type Hero, type Scene } from './fight.ts';
import { lairOf } from './lairs.ts';

/** Stands for a card that the seat cannot see, until a world is drawn. */
const UNSEEN = cardNamed('feint');

/** The model knows the house's pieces, and nothing of lying in the fog. */
export function isModelled({ shared, own }: View<Rules.Caverns>): boolean {
  const { deck, heroes, creatures, encounter, stack, actions } = shared;
  const pieces = [
    ...Object.keys(deck),
    // A scenario may deal cards that the deck lacks.
    ...own.hand,
    ...[...Object.values(own.set), ...stack, ...actions].map(({ card }) => card),
    ...heroes.flatMap(({ items, effects }) => [...items, ...effects.map(({ id }) => id)]),
    ...creatures.flatMap(({ loot }) => loot),
    encounter?.rule,
    encounter?.relic,
  ];
  return encounter?.event !== 'fog-of-war' && pieces.every((id) => !id || id === 'petrified' || PARTS.has(id));
}

function heroOf({ life, prestige, items, fell, effects, tally }: Rules.Hero, seat: number): Hero {
  const rounds = (effect: string): number => {
    const found = effects.find(({ id }) => id === effect);
    return found ? (found.rounds ?? 1) : 0;
  };
  return {
    seat,
    life,
    prestige,
    hand: [],
    items: items.map(cardNamed),
    fell,
    might: rounds('might'),
    haste: rounds('haste'),
    stone: rounds('petrified'),
    isBraced: rounds('shield-bash') > 0,
    isIron: rounds('iron-skin') > 0,
    hasEchoed: rounds('echo-stone') > 0,
    ...tally,
    drawn: 0,
  };
}

function roleOf({ guards, seat, kind }: Rules.Creature): Foe['role'] {
  if (guards !== null) return 'barrier';
  if (seat !== null) return 'risen';
  return kind === 'scavenger' ? 'scavenger' : 'plain';
}

function foeOf(creature: Rules.Creature, isSwarm: boolean): Foe {
  const { id, life, most, prey, damage, mood, loot } = creature;
  const role = roleOf(creature);
  const prestige = isSwarm && role === 'plain' ? 0 : creature.prestige;
  return { id, role, life, left: life, most, prestige, prey, damage, isIdle: mood !== null, loot: loot.map(cardNamed) };
}

function sceneOf(board: Rules.Shared, pile: readonly Card[]): Scene {
  const { encounter, number, length } = board;
  // The parts' own strings compare faster than a copied view's.
  const named = (id?: string | null): string | null => PARTS.get(id ?? '')?.id ?? null;
  const rule = named(encounter?.rule);
  // Only the last drone pays, which comes to the same as a bonus.
  const swarm = rule === 'hivemind' ? (caverns.content.standard.creatures['drone']?.prestige ?? 0) : 0;
  return {
    rule,
    lair: lairOf(rule),
    event: named(encounter?.event),
    relic: encounter?.relic ? cardNamed(encounter.relic) : undefined,
    bonus: (encounter?.bonus ?? 0) + swarm,
    number,
    // A story may always go on, and so may a game that is camping for a tie-break.
    left: Math.max(length === null || !encounter ? 1 : 0, encountersLeft(board)),
    pile,
  };
}

export function blowAimed({ heroes, foes }: Fight, id: number, hero: Hero, card: Card, aim: Rules.Aim): Blow {
  const item = aim.item === undefined ? undefined : cardNamed(aim.item);
  const foe = aim.creature === undefined ? undefined : foes[aim.creature - 1];
  return blowOf(id, hero, card, foe, aim.seat === undefined ? undefined : heroes[aim.seat], item);
}

export function deedAimed({ heroes, stack }: Fight, hero: Hero, card: string, { blows, seat }: Rules.Aim): Deed {
  const [blow, otherBlow] = (blows ?? []).map((aimed) => stack.find(({ id }) => id === aimed));
  return deedOf(hero, cardNamed(card), blow, otherBlow, seat === undefined ? undefined : heroes[seat]);
}

function blowSeen(fight: Fight, seen: Rules.Blow, known: Rules.Hidden | undefined): Blow {
  const name = known?.card ?? seen.card;
  const card = name === null ? UNSEEN : cardNamed(name);
  const blow = blowAimed(fight, seen.id, at(fight.heroes, seen.seat), card, known?.aim ?? seen.aim);
  blow.face = seen.landed ? 'landed' : seen.face === 'down' ? 'down' : 'up';
  blow.factor = seen.marks.reduce((factor, mark) => factor * (mark === 'smoke' ? 0.5 : 2), 1);
  blow.isFoiled = seen.foiled !== null;
  blow.target = seen.target === null ? undefined : fight.foes[seen.target - 1];
  blow.damage = seen.damage;
  return blow;
}

/** The position as far as the seat can see it: the other hands are empty. */
export function fightOf({ seat, shared: board, own }: View<Rules.Caverns>, pile: readonly Card[]): Fight {
  const { encounter } = board;
  const heroes = board.heroes.map(heroOf);
  const foes = board.creatures.map((creature) => foeOf(creature, encounter?.rule === 'hivemind'));
  const [hitter, helper] = (encounter?.hitters ?? []).toReversed().map((other) => at(heroes, other));
  at(heroes, seat).hand = own.hand.map(cardNamed);
  const fight = copyOf({
    scene: sceneOf(board, pile),
    heroes,
    order: board.initiative.map((other) => at(heroes, other)),
    foes,
    stack: [],
    strikes: board.strikes.flatMap(({ creature, victim, damage }) =>
      victim === 'traveller' ? [] : [{ foe: at(foes, creature - 1), victim: at(heroes, victim), damage }],
    ),
    round: encounter?.round ?? 0,
    phase: encounter?.phase ?? 1,
    hitter,
    helper,
    slayer: encounter?.kill ? heroes[encounter.kill.seat] : undefined,
    excess: encounter?.kill?.excess ?? 0,
    passed: 0,
    luck: 0,
  });
  for (const seen of board.stack) fight.stack.push(blowSeen(fight, seen, own.set[seen.id]));
  forecast(fight, false);
  return fight;
}
