import type { Role } from '@foolsgold/rules/saboteur';
import { DOOR, type Piece } from '../pieces.ts';
import { barrierOf, ZEAL } from '../roles.ts';

/** How well something that a seat did fits each role. Only the ratios count, and none is 0: people do odd things. */
export type Fit = (role: Role) => number;

/** A geologist stands halfway between the two sides. The profiteer is paid more when the dig fails, so leans that way. */
function byZeal(digger: number, saboteur: number): Fit {
  const [geologist, profiteer] = [Math.sqrt(digger * saboteur), digger ** 0.1 * saboteur ** 0.9];
  return (role) =>
    role === 'geologist' ? geologist : role === 'profiteer' ? profiteer : ZEAL[role] > 0 ? digger : saboteur;
}

const HELPED = byZeal(1, 0.3);
const IDLED = byZeal(0.3, 0.35);
const HARMED = byZeal(0.05, 0.6);
const BLOCKED = byZeal(0.012, 0.6);

const PASSED = byZeal(0.6, 1);

/** A discard by a seat that was free to dig. Who throws away three cards has no use for paths, or wants the pile gone. */
export function fitOfPass(count: number): Fit {
  if (count < 3) return PASSED;
  return (role) => (role === 'geologist' ? 2 : ZEAL[role] > 0 ? 0.2 : 1);
}

/** Laying a piece, or bringing one down, which gained this many cards as the seat saw it. */
export function fitOfChange(gain: number, piece: Piece | undefined): Fit {
  const isDeadEnd = piece?.branches === 0 && !piece.hasLadder && !piece.hasCrystal;
  const fit = gain > 0.3 ? HELPED : isDeadEnd || gain < -0.9 ? BLOCKED : gain < -0.15 ? HARMED : IDLED;
  if (!piece) return fit;
  return (role) => {
    // A crystal on a card that shortens the way is there by chance: any digger would have laid it.
    if (role === 'geologist') return !piece.hasCrystal ? 0.2 * fit(role) : fit === HELPED ? 0.3 : 2.5;
    if (piece.door === 0 || barrierOf(role) === 0) return fit(role);
    const isOwnDoor = (barrierOf(role) ^ piece.door) === (DOOR.blue | DOOR.green);
    return fit(role) * (isOwnDoor ? 2 : 0.1);
  };
}

/** Breaking a tool of a seat, or trapping it, when the table's suspicion of that seat was this. */
export function fitOfAttack(suspicion: number): Fit {
  return byZeal(0.06 + 1.2 * suspicion ** 2, 0.1 + (1 - suspicion));
}

/** Mending or freeing another seat. */
export function fitOfRescue(suspicion: number): Fit {
  return byZeal(0.05 + (1 - suspicion), 0.1 + 0.9 * suspicion ** 2);
}

export const TOLD_TRUTH: Fit = byZeal(0.97, 0.4);
export const LIED: Fit = byZeal(0.03, 0.6);
