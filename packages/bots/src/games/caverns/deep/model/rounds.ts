import { forecast, land } from './blows.ts';
import { find } from './cards.ts';
import { type Deed, deedOf, resolve, spendAction, useItem } from './deeds.ts';
import { DICE, roll } from './dice.ts';
import { type Blow, type Fight, type Hero, isFoe, isOver } from './fight.ts';
import { draw, harm } from './heroes.ts';
import { shareSpoils } from './spoils.ts';
import { strike, threaten } from './strikes.ts';
import { type Moment, objects, usualAnswer } from './usual-answers.ts';
import { usualBlow } from './usual-card.ts';

/** A fight that drags on for longer is scored as it stands. */
const MOST_ROUNDS = 12;

const hasPassed = ({ passed }: Fight, { seat }: Hero): boolean => (passed & (1 << seat)) !== 0;

export function dealInitiative(fight: Fight): void {
  const order: Hero[] = [];
  let last: Hero | undefined;
  for (const hero of fight.heroes) {
    if (hero.life === 0) continue;
    if (find(hero.items, 'hourglass') && !last) last = hero;
    else {
      const place = Math.floor(roll(fight, DICE.initiative, hero.seat) * (order.length + 1));
      order.push(order[place] ?? hero);
      order[place] = hero;
    }
  }
  if (last) order.push(last);
  fight.order = order;
}

function getReady(fight: Fight, hero: Hero): void {
  const drink = hero.life <= 35 && (find(hero.items, 'potion') ?? find(hero.items, 'elixir'));
  if (drink) useItem(fight, deedOf(hero, drink));
  const haste = hero.haste === 0 && find(hero.items, 'haste');
  if (haste && fight.foes.some((foe) => isFoe(foe) && foe.life <= 40 * fight.order.length))
    useItem(fight, deedOf(hero, haste));
}

/** Everyone except `but` sets the cards that they still owe. */
export function setCards(fight: Fight, but?: Hero): void {
  const stack: Blow[] = [];
  let place = 0;
  for (const hero of fight.order) {
    const first = stack.length;
    for (const blow of fight.stack) if (blow.hero === hero) stack.push(blow);
    if (hero !== but && hero.stone === 0) {
      if (stack.length === first && !hasPassed(fight, hero)) getReady(fight, hero);
      for (let set = stack.length - first; set < (hero.haste > 0 ? 2 : 1); set++) {
        const blow = usualBlow(fight, hero, -1, place + set, fight.order.length - place - 1);
        if (blow) stack.push(blow);
      }
    }
    place += 1;
  }
  fight.stack = stack;
}

/** Lets the table answer an action with Not So Fast, back and forth, and carries it out if it stands in the end. */
export function dispute(fight: Fight, deed: Deed, standsNow: boolean): void {
  let isStanding = standsNow;
  for (let isOpen = true; isOpen; fight.passed = 0) {
    isOpen = false;
    for (const hero of fight.order) {
      const card = find(hero.hand, 'not-so-fast');
      if (!card || hasPassed(fight, hero) || !objects(fight, hero, deed, isStanding)) continue;
      spendAction(hero, card);
      isStanding = !isStanding;
      isOpen = true;
      break;
    }
  }
  if (isStanding) resolve(fight, deed);
}

export function carryOut(fight: Fight, deed: Deed): void {
  fight.passed = 0;
  if (deed.card.kind === 'item') return useItem(fight, deed);
  spendAction(deed.hero, deed.card);
  dispute(fight, deed, true);
}

function firstAnswer(fight: Fight, moment: Moment): Deed | undefined {
  const { order } = fight;
  const start = Math.floor(roll(fight, DICE.turn, 0) * order.length);
  for (let turn = 0; turn < order.length; turn++) {
    const hero = order[(start + turn) % order.length];
    const deed = hero && !hasPassed(fight, hero) ? usualAnswer(fight, hero, moment) : undefined;
    if (deed) return deed;
  }
  return undefined;
}

function openWindow(fight: Fight, moment: Moment): void {
  for (let deed = firstAnswer(fight, moment); deed; deed = isOver(fight) ? undefined : firstAnswer(fight, moment)) {
    carryOut(fight, deed);
    if (moment === 'after') forecast(fight, false);
    // A Counter Strike has set a card.
    if (moment === 'attack') turnCards(fight);
  }
  fight.passed = 0;
}

function turnCards(fight: Fight): void {
  while (!isOver(fight) && forecast(fight, true)) {
    openWindow(fight, 'after');
    land(fight);
  }
}

function tidy(fight: Fight): void {
  fight.stack = [];
  fight.strikes = [];
  for (const foe of fight.foes) foe.left = foe.life;
  for (const hero of fight.order) {
    hero.might = Math.max(0, hero.might - 1);
    hero.haste = Math.max(0, hero.haste - 1);
    hero.stone = Math.max(0, hero.stone - 1);
    hero.isBraced = false;
    draw(fight, hero);
  }
  fight.round += 1;
}

export function closeRound(fight: Fight): void {
  const chief = fight.foes[0];
  if (fight.scene.event === 'cave-in') for (const hero of fight.order) harm(fight, hero, 5 * fight.round);
  if (chief) fight.scene.lair.roundEnd?.(fight, chief);
}

function playRound(fight: Fight, from: 'set' | Moment): void {
  const isThreatened = from === 'attack' || fight.strikes.length > 0;
  if (from === 'set') {
    setCards(fight);
    fight.passed = 0;
    if (fight.scene.event === 'shifting-floor') {
      dealInitiative(fight);
      fight.stack.sort((one, other) => fight.order.indexOf(one.hero) - fight.order.indexOf(other.hero));
    }
  }
  if (from === 'set' || from === 'before') openWindow(fight, 'before');
  if (from === 'after') {
    forecast(fight, false);
    openWindow(fight, 'after');
    land(fight);
  }
  turnCards(fight);
  if (isOver(fight)) return;
  if (!isThreatened) {
    dealInitiative(fight);
    threaten(fight);
  }
  openWindow(fight, 'attack');
  if (isOver(fight)) return;
  strike(fight);
  closeRound(fight);
}

/** Plays a fight to its end, from a point in a round. Returns how many rounds that took. */
export function fightOn(fight: Fight, from: 'set' | Moment): number {
  let rounds = 0;
  while (rounds < MOST_ROUNDS) {
    if (!isOver(fight)) playRound(fight, rounds === 0 ? from : 'set');
    rounds += 1;
    if (isOver(fight)) {
      fight.scene.lair.rally?.(fight);
      if (isOver(fight)) break;
      dealInitiative(fight);
    }
    tidy(fight);
  }
  shareSpoils(fight);
  return rounds;
}
