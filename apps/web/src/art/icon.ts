import { maskedNugget } from './logo.ts';
import { flat, oval, place, star } from './pen.ts';
import { svg } from './svg.ts';

/**
 * The app's icon. For a browser's tab it is the bare mark. A maskable one fills its square and keeps the mark within
 * the middle 80%, which no launcher crops; its colours are flat so that its PNG stays small.
 */
export function iconArt(use: 'tab' | 'maskable'): string {
  if (use === 'tab') return svg(100, 100, maskedNugget());
  const light = flat(star(12, 120, 24), '#3d2229') + flat(oval(0, 0, 40), '#5c3029') + flat(oval(0, 0, 34), '#8a4728');
  return svg(
    100,
    100,
    flat('M0 0H100V100H0z', '#241722'),
    place(50, 50, 1, light),
    place(14, 14, 0.72, maskedNugget()),
  );
}
