import { INK } from '../palette.ts';
import { flat, line, oval } from '../pen.ts';

export function groundShadow(x: number, y: number, radius: number): string {
  return flat(oval(x, y, radius, radius / 6), INK, 0.45);
}

/** The streaks behind something that moves fast. */
export function streaks(d: string): string {
  return line(d, '#fffbe6', 3, 0.75);
}
