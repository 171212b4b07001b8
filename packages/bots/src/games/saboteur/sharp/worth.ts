import { at, type Seat } from '@foolsgold/rules';
import { type Card, countCrystals, hasInFront, type MineGame, type Role } from '@foolsgold/rules/saboteur';
import { hindrancesOf, promiseOf } from '../hand.ts';
import type { Action, Placement } from '../options.ts';
import type { Piece } from '../pieces.ts';
import { barrierOf, countOf, countRoles, expected, wealthOf, ZEAL } from '../roles.ts';
import { isUnknownCard, worthByTrying } from '../trying.ts';
import { fitOfAttack, fitOfChange, fitOfRescue } from './habits.ts';
import { exposureOf, type Stance } from './stance.ts';

// Every worth here is in cards gained in the race for the gold.
/** One gold of one's own, in Saboteur 2. */
const GOLD = 3;
const NEVER = -100;

/** What is given up by parting with a card. It falls as the chances to play it run out. */
export function keepOf({ view, golds, turns, urgency }: Stance, card: Card): number {
  const { role } = view.own;
  const promise = promiseOf(role, card, Math.max(...golds) > 0.95);
  const patience = ZEAL[role] < 0 ? 2.2 * (1 - 0.9 * urgency) : 0.5;
  return promise * patience * Math.min(1, (turns - 1) / 3);
}

function changeWorth(stance: Stance, index: number, piece: Piece | undefined): number {
  const { view, front, mine } = stance;
  const zeal = ZEAL[view.own.role];
  const isNear = piece?.hasLadder || front.detour(index) <= (piece ? 1 : 0);
  const { shortest, wary, found } = isNear ? front.gain(index, piece) : { shortest: 0, wary: 0, found: 0 };
  if (piece && front.isLostBy(index, piece)) return NEVER;
  if (found > 0 && zeal === -1) return NEVER;
  const losesCrystal = !piece && mine.pieces[index]?.hasCrystal && view.own.role === 'geologist';
  return zeal * (wary + 3 * found) - (losesCrystal ? GOLD : 0) - exposureOf(stance, fitOfChange(shortest, piece));
}

export function layWorth(stance: Stance, { index, piece }: Placement): number {
  const { view, front, roles } = stance;
  const { role } = view.own;
  const worth = changeWorth(stance, index, piece);
  if (role === 'geologist' && piece.hasCrystal) {
    return worth + GOLD / roles.reduce((sum, { geologist = 0 }) => sum + geologist, 0);
  }
  // One's own door on the way to the gold leaves fewer to share it with.
  const isOwnDoor = barrierOf(role) !== 0 && piece.door !== 0 && (piece.door & barrierOf(role)) === 0;
  return worth + (isOwnDoor && worth > 0.3 && front.detour(index) < 0 ? 0.8 : 0) + 0.03 * ZEAL[role] * piece.branches;
}

/** The gold that a role can expect from this round. */
function prospectOf({ view, roles, hope }: Stance, role: Role): number {
  const count = (holds: (other: Role) => boolean): number =>
    roles.reduce(
      (sum, chances, seat) => sum + (seat === view.seat ? 0 : expected(chances, (other) => Number(holds(other)))),
      1,
    );
  if (role === 'geologist') return (countCrystals(view.shared.tiles) + 1) / count((other) => other === role);
  const ifFound = Math.max(
    1,
    6 - count((other) => other === 'profiteer' || other === 'boss' || other === (role === 'green' ? role : 'blue')),
  );
  const ifNot = Math.max(1, 6 - count((other) => other === 'profiteer' || other === 'saboteur'));
  if (role === 'profiteer') return Math.max(0, hope * ifFound + (1 - hope) * ifNot - 2);
  if (role === 'saboteur') return (1 - hope) * ifNot;
  return hope * (role === 'boss' ? ifFound - 1 : 0.7 * ifFound);
}

function hatsWorth(stance: Stance, seat: Seat): number {
  const { view, affinity, urgency } = stance;
  if (seat !== view.seat) return -0.8 * at(affinity, seat) - 0.3;
  const { unseen } = countRoles(view);
  const drawn = expected(unseen, (role) => prospectOf(stance, role)) / Math.max(1, countOf(unseen));
  return GOLD * (0.3 + 0.7 * urgency) * (drawn - prospectOf(stance, view.own.role) - 0.3);
}

/** What it is worth to this seat that it is rid of one card in front of it. */
export function reliefOf(stance: Stance, what: Card): number {
  const { view, urgency } = stance;
  const digging = (1.6 * Math.max(0.4, Math.abs(ZEAL[view.own.role]))) / hindrancesOf(view, view.seat).length;
  if (view.own.hand.length < 2) return what === 'trap' ? GOLD : 0;
  return what === 'trap' ? digging + GOLD * (0.5 + urgency) * prospectOf(stance, view.own.role) : digging;
}

/** How long a broken tool or a trap would last, around 1: longer if few of the cards that mend it are unseen. */
function lastingOf({ view: { shared, own } }: Stance, card: Card): number {
  const cure = card === 'trap' ? 'free' : card.slice('break'.length);
  const isCure = (each: Card): boolean => !each.startsWith('break') && each.includes(cure);
  const unseen = Object.entries(shared.content.cards).reduce(
    (sum, [each, count]) => sum + (isCure(each) ? count - (shared.played[each] ?? 0) : 0),
    0,
  );
  return 1 + 0.15 * (3 - unseen + [...own.hand, ...own.lost].filter(isCure).length);
}

/** A trade pays if it brings more cards, or if this hand is poor. */
function swapWorth(stance: Stance, seat: Seat): number {
  const { shared, own } = stance.view;
  const held = own.hand.reduce((sum, card) => sum + keepOf(stance, card), 0);
  return 0.25 * (at(shared.handSizes, seat) - own.hand.length + 1) + 0.5 - held / 3;
}

function seatWorth(stance: Stance, card: Card, seat: Seat): number {
  const { view, affinity, evidence, urgency, turns } = stance;
  const { shared, own } = view;
  const hindrances = hindrancesOf(view, seat).length;
  const fondness = at(affinity, seat);
  // A seat with no cards left can neither help nor harm.
  const weight = Math.min(1, at(shared.handSizes, seat) / 2);
  if (card === 'free' || card.startsWith('repair')) {
    if (seat === view.seat) return reliefOf(stance, card === 'free' ? 'trap' : card);
    if (fondness <= 0) return NEVER;
    return (1.3 * weight * fondness) / hindrances - 0.2 - exposureOf(stance, fitOfRescue(evidence.suspicion(seat)));
  }
  if (card === 'trap' || card.startsWith('break')) {
    if (fondness > 0.5) return NEVER;
    const harm = (ZEAL[own.role] < 0 ? 2.2 : 1.8) * weight * lastingOf(stance, card) * (hindrances === 0 ? 1 : 0.3);
    // A trapped winner is not paid, and leaves more for the others.
    const spoils = card === 'trap' ? 0.6 * urgency : 0;
    return spoils - harm * fondness - exposureOf(stance, fitOfAttack(evidence.suspicion(seat)));
  }
  if (card === 'handsoff') {
    const isRichest = shared.tools.every(
      (_, other) => other === seat || wealthOf(view, other) <= wealthOf(view, view.seat),
    );
    return seat === view.seat ? NEVER : hasInFront(shared, seat, 'trap') ? 0 : (isRichest ? 0.6 : 0.25) * GOLD;
  }
  if (card === 'inspect') return own.roles[seat]?.at(-1) ? NEVER : 0.06 * Math.min(6, turns) * (1 - Math.abs(fondness));
  if (card === 'swap') return swapWorth(stance, seat);
  return card === 'hats' ? hatsWorth(stance, seat) : NEVER;
}

export function actionWorth(game: MineGame, stance: Stance, action: Action): number {
  const { view, golds, mine, urgency } = stance;
  const { card, target } = action;
  if (isUnknownCard(game, card)) {
    return worthByTrying(game, stance, action, (index, piece) => changeWorth(stance, index, piece));
  }
  if (target.kind === 'self') return GOLD * (0.4 + 0.5 * urgency);
  if (target.kind !== 'cell') return seatWorth(stance, card, target.seat);
  if (card !== 'map') return changeWorth(stance, mine.indexOf(target.cell), undefined) - 0.3;
  const goal = Object.keys(view.shared.goals).indexOf(target.cell);
  const chance = at(golds, goal);
  if (target.cell in view.own.goals) return NEVER;
  // An outer goal tells more about which way to dig than the middle one.
  const news = 4.5 * chance * (1 - chance) * (goal === 1 ? 0.9 : 1);
  return ZEAL[view.own.role] < 0 ? 0.5 + news / 2 : news;
}
