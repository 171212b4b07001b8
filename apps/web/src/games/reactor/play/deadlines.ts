import {
  costOf,
  DETONATE_COST,
  ESCAPE_COST,
  type Field,
  figureAt,
  hasExplosives,
  isSeeker,
  isWrecked,
  type Outlook,
  ZERO_HOUR,
} from '@foolsgold/rules/reactor';
import type { Offer } from './selection.ts';

/** What has to be done in this very turn, since no later one will do. */
export type Deadline = 'plant' | 'detonate' | 'escape' | 'find';

/** The last round in which a blast still counts. A charge for it has to be planted a round earlier. */
export function lastBlastRound({ mission, lastRound }: Field): number {
  return mission === 'time-bomb' ? ZERO_HOUR : lastRound;
}

/** How many more reactors need a charge. */
export function chargesLacking({ options, destroyed, charges }: Field): number {
  return Math.max(0, options.reactors - destroyed.length - charges.length);
}

/** Whether it is too late to destroy enough reactors. */
export function isTooLate({ field, seat }: Outlook): boolean {
  const takesAnotherTurn = chargesLacking(field) > 0 || figureAt(field, seat).planted;
  return !isWrecked(field) && field.round + Number(takesAnotherTurn) > lastBlastRound(field);
}

export function deadlineOf(outlook: Outlook): Deadline | undefined {
  const { field, seat } = outlook;
  if (field.stage !== 'play' || field.question) return undefined;
  const isLastRound = field.round === field.lastRound;
  // Here time is on the side that hides.
  if (field.mission === 'reversed' || field.mission === 'two-saboteurs')
    return isLastRound && isSeeker(field, seat) ? 'find' : undefined;
  if (!hasExplosives(field, seat) || isTooLate(outlook)) return undefined;
  if (isWrecked(field)) return isLastRound ? 'escape' : undefined;
  if (chargesLacking(field) > 0) return field.round === lastBlastRound(field) - 1 ? 'plant' : undefined;
  return field.round === lastBlastRound(field) ? 'detonate' : undefined;
}

/** The SP that a deadline takes, not counting the way there. */
function reserveFor(field: Field, deadline: Deadline): number {
  const plants = chargesLacking(field) * field.options.plantCost;
  return { plant: plants, detonate: DETONATE_COST, escape: ESCAPE_COST, find: 0 }[deadline];
}

/** The deadline that confirming this offer would miss: by ending the turn, or by spoiling what it takes. */
export function deadlineMissedBy(outlook: Outlook, { step, spot, moves: [move] }: Offer): Deadline | undefined {
  const deadline = deadlineOf(outlook);
  if (!deadline || step === 'end') return deadline;
  if (!move || step === deadline) return undefined;
  // No charge goes off in the turn of a plant.
  if (step === 'plant' && deadline === 'detonate') return deadline;
  const { sp } = figureAt(outlook.field, outlook.seat);
  const reserve = reserveFor(outlook.field, deadline);
  return sp >= reserve && sp - (spot?.cost ?? costOf(outlook, move)) < reserve ? deadline : undefined;
}
