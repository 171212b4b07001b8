import { GOLD, INK, LEATHER } from './palette.ts';
import { flat, inked, line, oval, paired, place, rod, solid } from './pen.ts';
import { repeat } from './scatter.ts';

export const HOOD = 'M-40-70Q-44-112-16-130Q-34-146-56-136Q-30-172 6-146Q44-120 42-72Q30-96 2-94T-40-70z';
export const BRIM = 'M-54-82Q-42-94-30-96C-30-140 34-140 34-96Q48-94 58-82Q2-96-54-82z';

/** Someone who keeps their cards close and their eyes on the others. They face right. */
export function plotter(hat: string, cloth: string, beard: string): string {
  const card = solid('M-11-42H11V-10H-11z', '#a8382c', 2, flat('M0-34 5-26 0-18-5-26z', GOLD));
  const eye = (x: number): string =>
    flat(`M${x - 7}-84h14q-1 8-7 8t-7-8z`, '#fffbe6') + flat(oval(x + 3, -81.5, 2.6), INK);
  return [
    solid('M-30-62H30Q62-30 54 40H-54Q-62-30-30-62z', cloth, 9),
    inked(oval(2, -78, 30, 26), '#2b1620') + eye(-8) + eye(17),
    solid(
      'M-28-76Q2-62 32-76Q42-36 8-4L0-14-8-10Q-38-40-28-76z',
      beard,
      6,
      line('M-14-52-8-26M4-46V-22M20-54 16-30', INK, 1.5, 0.3),
    ),
    paired(5, solid('M5-68Q-14-72-20-62Q-26-58-32-62Q-28-48-12-52Q2-54 5-62z', beard)),
    solid(oval(6, -68, 10, 8), '#e8946c') + solid(hat, cloth, 7, line('M-50-92Q0-112 50-94', LEATHER, 8)),
    rod('M-38-30Q-36 8 28 2', cloth, 20),
    repeat(3, (index) => place(40, 6, 1, card, index * 22 - 12)) +
      solid(oval(40, 0, 11, 10), '#e8946c', 3, line('M43-4H52M43 2H52', INK, 1.4)),
  ].join('');
}
