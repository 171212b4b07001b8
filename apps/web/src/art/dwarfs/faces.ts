import { strands } from './anatomy.ts';
import { INK } from '../palette.ts';
import { flat, inked, line, paired, solid } from '../pen.ts';

export function spadeBeard(colour: string): string {
  const outline =
    'M31 45Q34 57 50 56Q66 57 69 45Q78 62 70 76Q66 76 65 81Q58 82 56 87Q52 86 50 90Q48 86 44 87Q42 82 35 81Q34 76 30 76Q22 62 31 45z';
  return solid(outline, colour, 3, strands('M34 64Q34 71 38 76M44 73 45 81M56 73 55 81M66 64Q66 71 62 76'));
}

/** A lopsided grin. */
export function smirk(): string {
  return inked('M41 63Q52 66 61 60Q57 73 41 63z', '#fffaf0', 0.9) + line('M47 64.4V66M52 64V67M56 62.6V65.5', INK, 0.6);
}

/** Eyes shut in contentment. */
export function shutEyes(): string {
  return paired(50, line('M38 47.5Q42 43 46 47.5', INK, 1.7));
}

/** Lids that hang half over the eyes. */
export function heavyLids(skin: string): string {
  return paired(50, flat('M37 41.5H47V46H37z', skin) + line('M37.6 46H46.4', INK, 1.3));
}
