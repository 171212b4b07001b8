import type { Seat } from '@foolsgold/rules';
import { type Hex, isWalkable } from '@foolsgold/rules/reactor';
import { recall, remember } from '../../../shell/storage.ts';

/** A seeker's private note on a hex. It is kept in this browser, and never sent. */
export interface Pin {
  readonly hex: Hex;
  /** When it was stuck in. */
  readonly round: number;
}

/** Whose pins. */
export interface Owner {
  readonly match: string;
  readonly seat: Seat;
}

interface Pinboard extends Owner {
  readonly pins: readonly Pin[];
}

const KEY = 'reactor-pins';
const FORMAT = 1;
export const MOST_PINS = 12;
export const MOST_PINBOARDS = 20;

function isPin(value: unknown): value is Pin {
  const { hex, round } = Object(value) as Record<string, unknown>;
  return typeof hex === 'string' && isWalkable(hex) && Number.isInteger(round);
}

function isPinboard(value: unknown): value is Pinboard {
  const { match, seat, pins } = Object(value) as Record<string, unknown>;
  return typeof match === 'string' && typeof seat === 'number' && Array.isArray(pins) && pins.every(isPin);
}

/** The latest first. Read anew each time, because other tabs write too. */
function pinboards(): Pinboard[] {
  const { format, boards } = Object(recall(KEY)) as Record<string, unknown>;
  return format === FORMAT && Array.isArray(boards) ? boards.filter(isPinboard) : [];
}

function belongsTo({ match, seat }: Owner, board: Owner): boolean {
  return board.match === match && board.seat === seat;
}

export function pinsOf(owner: Owner): readonly Pin[] {
  return pinboards().find((board) => belongsTo(owner, board))?.pins ?? [];
}

/** The pins of the oldest match make room. */
export function keepPins(owner: Owner, pins: readonly Pin[]): void {
  const others = pinboards().filter((board) => !belongsTo(owner, board));
  const boards = pins.length > 0 ? [{ ...owner, pins }, ...others] : others;
  remember(KEY, { format: FORMAT, boards: boards.slice(0, MOST_PINBOARDS) });
}

/** Sticks a pin in, or pulls out the one that is on its hex. One too many takes the place of the oldest. */
export function withPinToggled(pins: readonly Pin[], pin: Pin): Pin[] {
  const others = pins.filter(({ hex }) => hex !== pin.hex);
  return others.length < pins.length ? others : [...pins, pin].slice(-MOST_PINS);
}
