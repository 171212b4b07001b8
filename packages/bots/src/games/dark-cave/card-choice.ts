import { at } from '@foolsgold/rules';
import { type Card, isAction, type Move, type Target } from '@foolsgold/rules/dark-cave';
import { parseShape } from '@foolsgold/rules/tunnels';
import { attackWorth, huntWorth } from './hunting.ts';
import type { Outlook } from './outlook.ts';
import type { Journey } from './survey.ts';
import { isUnknownCard, worthByTrying } from './trying.ts';

// Every worth here is in steps gained on the other clan.
const PEEK_AT_GOAL = 12;
const PEEK_AT_SEAT = 1.5;
const ALMOST_THERE = 16;
const OBSTACLE = 3.5;
/** How far ahead of a dwarf an obstacle still delays it. */
const NEAR = 4;
const TOOLS: Readonly<Record<string, number>> = { boots: 3, axe: 1.8 };

/** What it is worth to block a place: good just ahead of a foe, bad anywhere on a friend's way. */
function obstacleWorth(
  { affinity, journeys }: Outlook,
  place: (journey: Journey) => { distance: number; detour: number },
): number {
  return affinity.reduce((sum, liking, seat) => {
    const journey = journeys[seat];
    if (!journey || liking === 0) return sum;
    const { distance, detour } = place(journey);
    return detour < 0.5 && (liking > 0 || distance < NEAR) ? sum - liking * OBSTACLE * (liking > 0 ? 2 : 1) : sum;
  }, 0);
}

function peekWorth({ view, exits, journey, affinity, survey }: Outlook, target: Target): number {
  if (target.kind === 'seat') {
    const isUnsure = Math.abs(at(affinity, target.seat)) < 1 && !view.shared.escaped.includes(target.seat);
    return isUnsure ? PEEK_AT_SEAT : -1;
  }
  if (target.kind !== 'cell' || exits.size < 2 || !exits.has(target.cell)) return -1;
  if (!journey) return PEEK_AT_GOAL;
  // A goal that it has almost reached will soon be seen for nothing.
  const length = survey.length({ from: journey.from, to: target.cell });
  return PEEK_AT_GOAL + (length < ALMOST_THERE && exits.size > 2 ? 0 : 1 + 1 / length);
}

function actionWorth(outlook: Outlook, card: Card, target: Target): number {
  const { view, survey, affinity } = outlook;
  if (isUnknownCard(outlook, card)) return worthByTrying(outlook, { type: 'action', card, target });
  if (card === 'peek') return peekWorth(outlook, target);
  if (target.kind === 'space')
    return huntWorth(view, card, target.space, (victims) => attackWorth(outlook, card, victims));
  if (target.kind === 'edge')
    return obstacleWorth(outlook, (journey) => survey.atBorder(journey, target.cell, target.edge));
  if (target.kind === 'cell') return obstacleWorth(outlook, (journey) => survey.atCell(journey, target.cell));
  const liking = at(affinity, target.seat);
  if (card !== 'swap') return (TOOLS[card] ?? 0) * (target.seat === view.seat ? 1 : liking * 0.8);
  const gained = at(view.shared.handSizes, target.seat) - view.own.hand.length;
  return (gained * survey.prices.card * (1 - liking)) / 2;
}

/** How much a card is worth keeping, from 0 to 1. */
function promiseOf({ exits }: Outlook, card: Card): number {
  if (card === 'peek') return exits.size > 1 ? 1 : 0.1;
  if (isAction(card)) return card === 'goblin' || card === 'lindworm' ? 0.35 : 0.2;
  const { open, spaces } = parseShape(card);
  return 0.25 + 0.15 * Object.keys(open).length - 0.05 * spaces.length;
}

function layWorth(saved: number, shape: string): number {
  // A card that leads the right way at all beats waiting for a better one, and more open edges leave more choice.
  return saved > -1.5 ? 2 + saved + 0.7 * Object.keys(parseShape(shape).open).length : -1;
}

/** The worth of playing or discarding. Anything useful beats a discard, and a discard beats anything useless. */
export function cardWorths(outlook: Outlook): (move: Move) => number {
  const saving = outlook.journey && outlook.survey.savings(outlook.journey);
  // The game ends with the cards, so two go at once only while the pile is deep.
  const bar = outlook.view.shared.pile.size > 10 ? 0.4 : 0;
  return (move) => {
    if (move.type === 'action') return actionWorth(outlook, move.card, move.target) - 0.5;
    if (move.type === 'lay') return saving ? layWorth(saving(move.shape, move.cell), move.shape) : -1;
    if (move.type !== 'discard') return -1;
    return 1 + move.cards.reduce((sum, card) => sum + (bar - promiseOf(outlook, card)) / 4, 0);
  };
}
