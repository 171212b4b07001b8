import { distinct } from '../../index.ts';
import { cardOf, FACTIONS, isAttack } from './content.ts';
import { scanCostOf } from './figures.ts';
import { distance, FACINGS, HEXES } from './hex.ts';
import { isSeeker, startsFor, whyNot } from './legality.ts';
import { REACTORS, WALKABLE, waysFrom } from './map.ts';
import { SIDES } from './options.ts';
import type { CardName, Move, Outlook } from './types.ts';
import { awaitedIn, figureAt, foesOf } from './view.ts';

/** Every choice of cards from a hand, once each, in the order of their names. */
function choicesFrom(hand: readonly CardName[]): CardName[][] {
  let choices: CardName[][] = [[]];
  for (const name of distinct(hand).sort()) {
    const copies = hand.filter((card) => card === name);
    choices = choices.flatMap((rest) => [rest, ...copies.map((_, index) => [...rest, ...copies.slice(index)])]);
  }
  return choices;
}

function waysToPlay({ field, seat }: Outlook, name: CardName): Move[] {
  const card = cardOf(field.content, name);
  if (isAttack(card)) return foesOf(field, seat).map((target) => ({ type: 'attack', card: name, target }));
  if (card.kind === 'reaction') return [{ type: 'react', card: name }];
  const here = figureAt(field, seat).hex;
  const hexes = card.blink > 0 ? WALKABLE.filter((hex) => distance(here, hex) <= card.blink) : [null];
  return hexes.map((hex) => ({ type: 'play', card: name, hex }));
}

/** The legal moves that play this card. */
export function movesWith(outlook: Outlook, card: CardName): Move[] {
  return waysToPlay(outlook, card).filter((move) => !whyNot(outlook, move));
}

function candidates(outlook: Outlook): Move[] {
  const { field, seat, hand } = outlook;
  if (field.stage === 'sides') return SIDES.map((side) => ({ type: 'side', side }));
  if (field.stage === 'factions') return FACTIONS.map((faction) => ({ type: 'pick', faction }));
  if (field.stage === 'starts') {
    return startsFor(field, seat).flatMap((hex) => FACINGS.map((facing): Move => ({ type: 'start', hex, facing })));
  }
  const cards = distinct(hand);
  const played = cards.flatMap((card) => waysToPlay(outlook, card));
  if (field.question) return [...played, { type: 'pass' }];
  const { hex: here, sp } = figureAt(field, seat);
  return [
    ...waysFrom(here).map((hex): Move => ({ type: 'step', hex })),
    ...FACINGS.map((facing): Move => ({ type: 'face', facing })),
    ...played,
    ...(isSeeker(field, seat) && sp >= scanCostOf(field) ? HEXES : []).map((hex): Move => ({ type: 'scan', hex })),
    ...REACTORS.flatMap((reactor) => cards.map((card): Move => ({ type: 'plant', reactor, card }))),
    { type: 'detonate' },
    { type: 'escape' },
    ...choicesFrom(hand).map((choice): Move => ({ type: 'end', cards: choice })),
  ];
}

export function movesIn(outlook: Outlook): Move[] {
  if (!awaitedIn(outlook.field).includes(outlook.seat)) return [];
  return candidates(outlook).filter((move) => !whyNot(outlook, move));
}
