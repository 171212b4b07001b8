import { at, type Refusal, type Seat, without } from '../../index.ts';
import { cardOf, isAttack } from './content.ts';
import {
  ALARM_SP,
  DARKNESS,
  DETONATE_COST,
  ESCAPE_COST,
  isDark,
  isWrecked,
  SCAN_RANGE,
  scanCostOf,
  ZERO_HOUR,
} from './figures.ts';
import { distance, type Hex, turnsBetween } from './hex.ts';
import { berthsOf, EXITS, isWalkable, POST, STARTS } from './map.ts';
import { hindranceOf } from './odds.ts';
import { isManhunt, seekingSide } from './options.ts';
import { refuse } from './refusals.ts';
import type { Card, CardName, Field, Move, Outlook } from './types.ts';
import { awaitedIn, figureAt, foesOf, isTaken } from './view.ts';

type Verdict = Refusal | undefined;

const SET_UP = { sides: 'side', factions: 'pick', starts: 'start' } as const;

export function isSeeker(field: Field, seat: Seat): boolean {
  return at(field.units, seat).side === seekingSide(field);
}

export function hasExplosives(field: Field, seat: Seat): boolean {
  return field.mission !== 'reversed' && at(field.units, seat).side === 'saboteur';
}

/** Whether a scan could still do anything. In a manhunt, one who showed itself has yet to be caught. */
export function isSearchOn(field: Field): boolean {
  return field.units.some(
    ({ hidden, caught }, seat) => hidden || (isManhunt(field) && !caught && !isSeeker(field, seat)),
  );
}

export function startsFor(field: Field, seat: Seat): readonly Hex[] {
  return isSeeker(field, seat) ? [POST] : STARTS.filter((hex) => !isTaken(field, hex));
}

/** The SP of a move that is otherwise legal. */
export function costOf({ field, seat }: Outlook, move: Move): number {
  const { steps, facing, turned } = figureAt(field, seat);
  switch (move.type) {
    case 'step':
      return steps > 0 ? 0 : 1;
    case 'face':
      return Math.max(0, turnsBetween(facing, move.facing) - (turned ? 0 : 1));
    case 'attack':
    case 'play':
      return field.question?.kind === 'parting' ? 0 : cardOf(field.content, move.card).cost;
    case 'scan':
      return scanCostOf(field);
    case 'plant':
      return field.options.plantCost;
    case 'detonate':
      return DETONATE_COST;
    case 'escape':
      return ESCAPE_COST;
    default:
      return 0;
  }
}

function notHeld({ hand }: Outlook, cards: readonly CardName[]): Verdict {
  const [card] = without(cards, hand);
  return card === undefined ? undefined : refuse('not-in-hand', { card });
}

function unplayable(outlook: Outlook, name: CardName, suits: (card: Card) => boolean): Verdict {
  if (!outlook.hand.includes(name)) return refuse('not-in-hand', { card: name });
  const card = cardOf(outlook.field.content, name);
  if (!suits(card)) return refuse('wrong-card', { card: name });
  return card.burn >= figureAt(outlook.field, outlook.seat).hp ? refuse('too-weak', { burn: card.burn }) : undefined;
}

/** Only a Casket that the mover knows of takes a hex. */
function unenterable(field: Field, hex: Hex): Verdict {
  if (!isWalkable(hex)) return refuse('hex-blocked', { hex });
  return isTaken(field, hex) ? refuse('hex-taken', { hex }) : undefined;
}

function whyNotAttack({ field, seat }: Outlook, name: CardName, target: Seat): Verdict {
  const { question, content } = field;
  const isAllowed = !question || (question.kind !== 'reaction' && question.target === target);
  if (!isAllowed || !foesOf(field, seat).includes(target)) return refuse('no-target', { target });
  const hindrance = hindranceOf(
    cardOf(content, name),
    figureAt(field, seat),
    figureAt(field, target).hex,
    isDark(field),
  );
  return hindrance && refuse(hindrance, { sight: DARKNESS.sight });
}

function whyNotBlink({ field, seat }: Outlook, name: CardName, hex: Hex): Verdict {
  if (distance(figureAt(field, seat).hex, hex) > cardOf(field.content, name).blink) return refuse('out-of-range');
  return unenterable(field, hex);
}

function whyNotScan({ field, seat }: Outlook, centre: Hex): Verdict {
  if (!isSeeker(field, seat)) return refuse('no-scanner');
  if (!isSearchOn(field)) return refuse('nobody-to-find');
  const isNear = distance(figureAt(field, seat).hex, centre) <= SCAN_RANGE;
  return isNear ? undefined : refuse('scan-too-far', { range: SCAN_RANGE });
}

function whyNotPlant({ field, seat }: Outlook, reactor: number): Verdict {
  if (!hasExplosives(field, seat)) return refuse('no-explosives');
  if (field.mission === 'time-bomb' && field.round >= ZERO_HOUR) {
    return refuse('too-late-to-plant', { round: ZERO_HOUR - 1 });
  }
  if (field.destroyed.includes(reactor)) return refuse('already-destroyed', { reactor });
  if (field.charges.some((charge) => charge.reactor === reactor)) return refuse('already-charged', { reactor });
  return berthsOf(reactor).includes(figureAt(field, seat).hex) ? undefined : refuse('not-beside-reactor', { reactor });
}

function whyNotDetonate({ field, seat }: Outlook): Verdict {
  if (!hasExplosives(field, seat)) return refuse('no-explosives');
  if (field.charges.length === 0) return refuse('no-charge');
  if (field.mission === 'time-bomb' && field.round !== ZERO_HOUR) return refuse('not-zero-hour', { round: ZERO_HOUR });
  return figureAt(field, seat).planted ? refuse('just-planted') : undefined;
}

function whyNotEscape({ field, seat }: Outlook): Verdict {
  if (!hasExplosives(field, seat)) return refuse('no-explosives');
  if (!isWrecked(field)) return refuse('too-few-destroyed', { needed: field.options.reactors });
  return EXITS.includes(figureAt(field, seat).hex) ? undefined : refuse('not-at-exit');
}

function whyNotInPlay(outlook: Outlook, move: Move): Verdict {
  const { field, seat } = outlook;
  const { question } = field;
  const answers = move.type === 'pass' || move.type === (question?.kind === 'reaction' ? 'react' : 'attack');
  if (question && !answers) return refuse('answer-first');
  switch (move.type) {
    case 'side':
    case 'pick':
    case 'start':
      return refuse('already-set-up');
    case 'step':
      return distance(figureAt(field, seat).hex, move.hex) === 1
        ? unenterable(field, move.hex)
        : refuse('not-adjacent', { hex: move.hex });
    case 'face':
      return figureAt(field, seat).facing === move.facing ? refuse('already-facing') : undefined;
    case 'attack':
      return unplayable(outlook, move.card, isAttack) ?? whyNotAttack(outlook, move.card, move.target);
    case 'play':
      return (
        unplayable(outlook, move.card, ({ kind, blink }) => kind === 'action' && blink > 0 === (move.hex !== null)) ??
        (move.hex === null ? undefined : whyNotBlink(outlook, move.card, move.hex))
      );
    case 'react':
      return question ? unplayable(outlook, move.card, ({ kind }) => kind === 'reaction') : refuse('nothing-to-answer');
    case 'pass':
      return question ? undefined : refuse('nothing-to-answer');
    case 'scan':
      return whyNotScan(outlook, move.hex);
    case 'plant':
      return whyNotPlant(outlook, move.reactor) ?? notHeld(outlook, [move.card]);
    case 'detonate':
      return whyNotDetonate(outlook);
    case 'escape':
      return whyNotEscape(outlook);
    case 'end':
      return notHeld(outlook, move.cards);
  }
}

/** Why a move cannot be made. It sees only what the mover knows, so no refusal can tell a secret. */
export function whyNot(outlook: Outlook, move: Move): Verdict {
  const { field, seat } = outlook;
  if (!awaitedIn(field).includes(seat)) return refuse('not-your-turn');
  if (field.stage !== 'play') {
    if (move.type !== SET_UP[field.stage]) return refuse(`${field.stage}-first`);
    const isAstray = move.type === 'start' && !startsFor(field, seat).includes(move.hex);
    return isAstray ? refuse('not-a-start', { hex: move.hex }) : undefined;
  }
  const verdict = whyNotInPlay(outlook, move);
  if (verdict) return verdict;
  const [cost, sp] = [costOf(outlook, move), field.question?.kind === 'alarm' ? ALARM_SP : figureAt(field, seat).sp];
  return cost > sp ? refuse('too-few-sp', { cost, sp }) : undefined;
}
