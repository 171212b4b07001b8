import { at, type Seat } from '@foolsgold/rules';
import type { Role } from '@foolsgold/rules/saboteur';
import type { Piece } from '../../pieces.ts';
import type { Part } from '../model/cast.ts';
import { FRONT, HINDRANCES, type Kind, SORT } from '../model/kinds.ts';
import type { Effect } from './front.ts';
import type { Situation } from './situation.ts';

// What `sharp` thinks each move worth, for an imagined round: `sharp/worth.ts` has the reasons. The policy starts from
// these worths, and learns where they are wrong. Each is in cards gained in the race for the gold.

const GOLD = 3;

/** The worth of a move that `sharp` never makes. The policy may learn to. */
function forbidden({ isPlain }: Situation, worth: number): number {
  return isPlain ? -100 : worth - 0.7;
}

function countBits(bits: number): number {
  return (bits & 1) + ((bits >> 1) & 1) + ((bits >> 2) & 1) + ((bits >> 3) & 1);
}

export function promiseOf({ part, opinion, front }: Situation, { sort, promises }: Kind): number {
  return sort === SORT.map && (opinion.golds[front.likeliest] ?? 0) > 0.95 ? 0 : (promises[part.rank] ?? 0);
}

/** What is given up by parting with a card. */
export function keepOf(situation: Situation, kind: Kind): number {
  const { part, urgency, turns } = situation;
  return promiseOf(situation, kind) * (part.zeal < 0 ? 2.2 * (1 - 0.9 * urgency) : 0.5) * Math.min(1, (turns - 1) / 3);
}

/** What a deed costs in cover. */
export function exposureOf({ round: { repute, mover }, part, urgency }: Situation, deed: Float64Array): number {
  const { plain } = repute;
  return (
    (part.zeal < 0 ? 0.7 : 0.3) * (1 - 0.7 * urgency) * (plain.suspicionAfter(mover, deed) - plain.suspicion(mover))
  );
}

/** `isLost` says that the change could end the round through a door that shuts the mover out. */
export function changeWorth(situation: Situation, effect: Effect, piece: Piece | undefined, isLost: boolean): number {
  const { part, threat, round } = situation;
  const { gain, second, found } = effect;
  const worth =
    part.zeal * (gain + threat * second + 3 * found) - exposureOf(situation, round.repute.fits.change(gain, piece));
  return isLost || (found > 0 && part.zeal === -1) ? forbidden(situation, Math.min(worth, 0) - 2) : worth;
}

/** What a lay is worth in all, if its change is worth this much. */
export function layWorth({ part, company }: Situation, worth: number, piece: Piece, detour: number): number {
  if (part.role === 'geologist' && piece.hasCrystal) return worth + GOLD / (1 + company.count(part));
  const isOwnDoor = (piece.door & part.rivalPass) !== 0;
  return worth + (isOwnDoor && worth > 0.3 && detour < 0 ? 0.8 : 0) + 0.03 * part.zeal * piece.branches;
}

export function rockfallWorth({ part }: Situation, worth: number, { hasCrystal }: Piece): number {
  return worth - 0.3 - (hasCrystal && part.role === 'geologist' ? GOLD : 0);
}

export function othersWith({ round, company }: Situation, role: Role): number {
  for (const part of round.cast) if (part.role === role) return company.count(part);
  return 0;
}

/** The gold that a part can expect from this round. */
function prospectOf(situation: Situation, { role }: Part): number {
  const { hope, round } = situation;
  if (role === 'geologist') return (round.crystals + 1) / (1 + othersWith(situation, role));
  const left = 5 - othersWith(situation, 'profiteer');
  const team = othersWith(situation, role === 'green' ? role : 'blue');
  const ifFound = Math.max(1, left - othersWith(situation, 'boss') - team);
  const ifNot = Math.max(1, left - othersWith(situation, 'saboteur'));
  if (role === 'profiteer') return Math.max(0, hope * ifFound + (1 - hope) * ifNot - 2);
  if (role === 'saboteur') return (1 - hope) * ifNot;
  return hope * (role === 'boss' ? ifFound - 1 : 0.7 * ifFound);
}

export function ownHatWorth(situation: Situation): number {
  const { round, opinion, urgency, part } = situation;
  let sum = 0;
  let cards = 0;
  for (const other of round.cast) {
    cards += opinion.unseen[other.index] ?? 0;
    sum += (opinion.unseen[other.index] ?? 0) * prospectOf(situation, other);
  }
  return GOLD * (0.3 + 0.7 * urgency) * (sum / Math.max(1, cards) - prospectOf(situation, part) - 0.3);
}

/** What it is worth to the mover to be rid of one card in front of it. */
export function reliefOf(situation: Situation, bit: number): number {
  const { round, part, urgency } = situation;
  if (at(round.hands, round.mover).length < 2) return bit === FRONT.trap ? GOLD : 0;
  const digging = (1.6 * Math.max(0.4, Math.abs(part.zeal))) / countBits(at(round.fronts, round.mover));
  return bit === FRONT.trap ? digging + GOLD * (0.5 + urgency) * prospectOf(situation, part) : digging;
}

export function rescueWorth(situation: Situation, seat: Seat): number {
  const { hands, fronts, repute } = situation.round;
  const { fondness } = at(situation.company.impressions, seat);
  const help = (1.3 * Math.min(1, at(hands, seat).length / 2) * fondness) / countBits(at(fronts, seat));
  const worth = help - 0.2 - exposureOf(situation, repute.fits.rescue(repute.plain.suspicion(seat)));
  return fondness <= 0 ? forbidden(situation, worth) : worth;
}

/** `cures` is how many unseen cards could undo it. */
export function attackWorth(situation: Situation, seat: Seat, bit: number, cures: number): number {
  const { round, part, urgency } = situation;
  const { hands, fronts, repute } = round;
  const { fondness } = at(situation.company.impressions, seat);
  const weight = Math.min(1, at(hands, seat).length / 2) * (at(fronts, seat) & HINDRANCES ? 0.3 : 1);
  const harm = (part.zeal < 0 ? 2.2 : 1.8) * weight * (1 + 0.15 * (3 - cures));
  const spoils = bit === FRONT.trap ? 0.6 * urgency : 0;
  const worth = spoils - harm * fondness - exposureOf(situation, repute.fits.attack(repute.plain.suspicion(seat)));
  return fondness > 0.5 ? forbidden(situation, worth) : worth;
}

export function mapWorth({ opinion, part }: Situation, goal: number): number {
  const chance = opinion.golds[goal] ?? 0;
  const news = 4.5 * chance * (1 - chance) * (goal === 1 ? 0.9 : 1);
  return part.zeal < 0 ? 0.5 + news / 2 : news;
}

export function theftWorth({ urgency }: Situation): number {
  return GOLD * (0.4 + 0.5 * urgency);
}

/** A change of hats, a swap, an inspection or a hands-off, on another seat. */
export function meddlingWorth(situation: Situation, sort: number, seat: Seat): number {
  const { hands, fronts, wealth, mover } = situation.round;
  const { fondness } = at(situation.company.impressions, seat);
  if (sort === SORT.hats) return -0.8 * fondness - 0.3;
  if (sort === SORT.inspect) return 0.06 * Math.min(6, situation.turns) * (1 - Math.abs(fondness));
  if (sort === SORT.handsoff) {
    const isRichest = wealth.every((gold, other) => other === seat || gold <= at(wealth, mover));
    return at(fronts, seat) & FRONT.trap ? 0 : (isRichest ? 0.6 : 0.25) * GOLD;
  }
  let held = 0;
  for (const kind of at(hands, mover)) held += keepOf(situation, kind);
  return 0.25 * (at(hands, seat).length - at(hands, mover).length + 1) + 0.5 - held / 3;
}
