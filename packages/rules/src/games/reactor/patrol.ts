import { at, distinct } from '../../index.ts';
import { cardOf, isAttack } from './content.ts';
import { isDark, SCAN_RANGE, scanCostOf } from './figures.ts';
import { arcOf, distance, FACINGS, facingTowards, type Hex, HEXES, turnsBetween } from './hex.ts';
import { isSearchOn, whyNot } from './legality.ts';
import { berthsOf, distanceToReactor, REACTORS, waysFrom } from './map.ts';
import { movesWith } from './moves.ts';
import { armourAgainst, forecastOf, shotOf } from './odds.ts';
import { routesFrom } from './routes.ts';
import type { Move, Outlook } from './types.ts';
import { figureAt, foesOf, isTaken } from './view.ts';

/** The patrol shoots only when at least this many of the 36 rolls hit, or when it can come no closer. */
const WORTH_A_SHOT = 10;

/** The first of the items with the least measure. */
function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}

/** The reactor that the patrol heads for. A game of twelve rounds begins the tour again. */
export function patrolGoal(round: number): number {
  return at(REACTORS, Math.floor((round - 1) / 2) % REACTORS.length);
}

function stepTowards({ field, seat }: Outlook, goals: readonly Hex[]): Move | undefined {
  const routes = routesFrom(figureAt(field, seat).hex, Infinity, (hex) => isTaken(field, hex));
  const [hex] = [...routes].find(([end]) => goals.includes(end))?.[1] ?? [];
  return hex === undefined ? undefined : { type: 'step', hex };
}

/** The one free turn towards a hex, unless it already lies straight ahead. */
function turnTowards({ field, seat }: Outlook, hex: Hex, isFree = true): Move | undefined {
  const me = figureAt(field, seat);
  const wanted = facingTowards(me.hex, hex);
  if (wanted === me.facing || (isFree && me.turned)) return undefined;
  const next = FACINGS.filter((facing) => turnsBetween(me.facing, facing) === 1);
  const facing = least(next, (each) => turnsBetween(each, wanted));
  return facing && { type: 'face', facing };
}

function bestAttack(outlook: Outlook, leastHits: number): Move | undefined {
  const { field, seat, hand } = outlook;
  const attacks = distinct(hand)
    .flatMap((card) => movesWith(outlook, card))
    .flatMap((move) => {
      if (move.type !== 'attack') return [];
      const [card, foe] = [cardOf(field.content, move.card), figureAt(field, move.target)];
      const forecast = forecastOf(shotOf(card, figureAt(field, seat), foe, isDark(field)), armourAgainst(card, foe));
      return forecast.hits >= leastHits ? [{ move, worth: forecast.damage / card.cost }] : [];
    });
  return least(attacks, ({ worth }) => -worth)?.move;
}

function chase(outlook: Outlook, prey: Hex): (Move | undefined)[] {
  const me = figureAt(outlook.field, outlook.seat);
  return [
    turnTowards(outlook, prey, arcOf(me.hex, me.facing, prey) === 'front'),
    bestAttack(outlook, WORTH_A_SHOT),
    stepTowards(outlook, waysFrom(prey)),
    bestAttack(outlook, 1),
  ];
}

function tour(outlook: Outlook): (Move | undefined)[] {
  const { field, seat } = outlook;
  const me = figureAt(field, seat);
  const reactor = patrolGoal(field.round);
  const scans = field.round % 2 === 0 && isSearchOn(field);
  const centres = HEXES.filter((hex) => distance(me.hex, hex) <= SCAN_RANGE);
  const hex = least(centres, (centre) => distanceToReactor(centre, reactor)) ?? me.hex;
  const step = stepTowards(outlook, berthsOf(reactor));
  if (!scans) return [step, turnTowards(outlook, hex)];
  // It walks on what the scan leaves, and scans once.
  const hasScanned = me.sp < scanCostOf(field);
  return [me.sp > scanCostOf(field) ? step : undefined, hasScanned ? undefined : { type: 'scan', hex }];
}

/** The scripted Defender. Like any player it sees only its own side's view, and it leaves nothing to chance. */
export function patrolMove(outlook: Outlook): Move {
  const { field, seat, hand } = outlook;
  const kindOf = (card: string) => cardOf(field.content, card);
  if (field.question) {
    const reactions = hand.flatMap((card) => movesWith(outlook, card)).filter(({ type }) => type === 'react');
    return reactions[0] ?? bestAttack(outlook, 1) ?? { type: 'pass' };
  }
  const here = figureAt(field, seat).hex;
  const prey = least(
    foesOf(field, seat).map((foe) => figureAt(field, foe).hex),
    (hex) => distance(here, hex),
  );
  const wishes = prey === undefined ? tour(outlook) : chase(outlook, prey);
  const spare = hand.filter((card) => !isAttack(kindOf(card)) && kindOf(card).kind !== 'reaction');
  return wishes.find((move) => move && !whyNot(outlook, move)) ?? { type: 'end', cards: spare };
}
