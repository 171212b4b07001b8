/**
 * Seats count from 0, and play passes to the next higher one.
 * @asType integer
 * @minimum 0
 */
export type Seat = number;

export type Viewer = Seat | 'spectator';

/** Every seat in playing order, beginning with `first`. */
export function seatsFrom(first: Seat, seats: number): Seat[] {
  return Array.from({ length: seats }, (_, offset) => (first + offset) % seats);
}
