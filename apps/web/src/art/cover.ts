import { INK } from './palette.ts';
import { flat } from './pen.ts';
import { repeat, scatter } from './scatter.ts';
import { svg } from './svg.ts';

/** A game's picture for the front page, 240 by 160. A phone keeps the middle, and writes over the lowest third. */
export function cover(...layers: string[]): string {
  return svg(240, 160, ...layers);
}

/** A backdrop for a cover: rings of rock that darken from the light in their middle. */
export function grotto(light: string, seed: number): string {
  const roll = scatter(seed);
  const rings = repeat(6, (ring) => {
    const corners = repeat(22, (step) => {
      const [angle, reach] = [(step / 11) * Math.PI, (38 + ring * 19) * roll(0.9, 1.08)];
      return ` ${Math.round(120 + Math.cos(angle) * reach)} ${Math.round(66 - Math.sin(angle) * reach * 0.85)}`;
    });
    return flat(`M0 0H240V160H0zM${corners}z`, INK, 0.3).replace('/>', ' fill-rule="evenodd"/>');
  });
  return flat('M0 0H240V160H0z', light) + rings;
}
