import { GOLD, INK } from './palette.ts';
import { flat, glint, inked, line, oval } from './pen.ts';

/** A cluster of pyrite cubes in a thief's mask, in a square of 100. */
export function maskedNugget(): string {
  return [
    inked('M82 44Q92 30 97 33L93 43Q99 48 96 58Q88 56 82 48z', '#5b2a6e', 2.4),
    inked('M9 56 14 30 25 25 27 14 43 8 56 15 57 18 68 16 83 30 87 62 72 86 42 93 18 81z', '#f0a01c', 3.2),
    flat('M14 30 25 25 57 18 68 16 66 38 22 42z', '#ffe07a'),
    flat('M22 42 66 38 70 68 44 82 22 68z', GOLD),
    flat('M70 68 87 62 72 86 42 93 44 82z', '#b96613'),
    flat('M22 68 44 82 42 93 18 81zM41 21 56 15 57 27 42 34z', '#d98416'),
    flat('M27 14 43 8 56 15 41 21z', '#fff6c4'),
    flat('M27 14 41 21 42 34 26 28z', GOLD),
    inked('M10 42Q26 34 45 45Q64 31 85 38L86 54Q66 67 47 56Q28 69 9 57z', '#3b1d4d', 1.6),
    line('M14 43Q26 38 38 44M54 43Q67 36 81 40', '#8a54a3', 1.6),
    flat('M20 49 39 51Q28 62 20 49zM54 50 75 45Q68 60 54 50z', '#fffbe6'),
    flat(oval(33, 52.5, 3.2) + oval(68, 49.5, 3.4), INK),
    line('M37 72Q52 77 62 67M60 65 65 68', INK, 2.8),
    glint(72, 21, 12),
  ].join('');
}
