import { GOLD, INK } from './palette.ts';
import { flat, glint, inked, line, oval, place } from './pen.ts';

/** Pyrite grows in cubes. */
function cube(): string {
  return [
    inked('M0-16 15-9V8L0 16-15 8V-9z', GOLD, 2.6),
    flat('M0-16 15-9 0-2-15-9z', '#fff3b8'),
    flat('M0-2 15-9V8L0 16z', '#d98416'),
  ].join('');
}

/** A lump of pyrite in a thief's mask, in a square of 100. */
export function maskedNugget(): string {
  return [
    inked('M84 48Q85 37 96 35Q97 46 84 48zM84 50Q96 51 95 65Q85 61 84 50z', '#5c4866', 2.2),
    place(63, 23, 0.85, cube(), 22) + place(37, 22, 1.1, cube(), -14),
    inked('M7 58 13 36 32 27 47 32 66 26 82 37 86 64 72 87 42 94 17 82z', '#f0a01c', 3),
    flat('M13 36 32 27 47 32 66 26 68 44 22 46z', '#ffe680'),
    flat('M22 46 68 44 71 71 44 84 21 70z', GOLD),
    flat('M71 71 86 64 72 87 42 94 44 84z', '#b96613'),
    flat('M21 70 44 84 42 94 17 82z', '#d98416'),
    inked('M9 46Q26 37 45 48Q64 34 84 41L85 57Q66 70 47 59Q28 72 8 60z', '#2b2030', 1.6),
    line('M14 46Q26 41 38 47M54 46Q67 39 80 43', '#75607f', 1.6),
    flat('M19 52 39 54Q28 66 19 52zM54 53 76 48Q68 64 54 53z', '#fffbe6'),
    flat(oval(32.5, 55.2, 3.2) + oval(68, 52.2, 3.4), INK),
    line('M36 74Q51 80 62 70M60 68 65 71', INK, 2.8),
    glint(78, 27, 11),
  ].join('');
}
