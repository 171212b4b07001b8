import { arch, during, easeOut } from '../../../stage/clock.ts';
import { mix, type Point } from '../../../stage/geometry.ts';
import type { Art, Motion, Prop } from '../../../stage/prop.ts';
import { DUST, LAYERS, SPARK } from './marks.ts';

export type Extra = Prop & { readonly motion: Motion };

export function extra(name: string, art: Art, at: Point, motion: Motion, scale = 1): Extra {
  return { key: `extra ${name}`, art, x: at.x, y: at.y, layer: LAYERS.effect, scale, motion };
}

/** So many of a thing fly outward, from the moment `start` on. */
function burst(art: Art, at: Point, count: number, reach: number, start: number): Extra[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (index / count + 0.06) * 2 * Math.PI;
    return extra(`${art.key} ${index}`, art, at, (t) => {
      const age = during(t, start, 1);
      const far = reach * mix(0.55, index % 2 ? 1 : 1.25, easeOut(age));
      return { x: Math.cos(angle) * far, y: Math.sin(angle) * far * 1.25, alpha: arch(age), rotation: age * 2 };
    });
  });
}

export const dust = (at: Point, start: number): Extra[] => burst(DUST, at, 10, 135, start);
export const sparks = (at: Point, reach = 80, start = 0): Extra[] => burst(SPARK, at, 8, reach, start);

export function flash(art: Art, at: Point, scale = 1): Extra {
  return { ...extra('flash', art, at, (t) => ({ alpha: 0.8 * arch(during(t, 0.3, 1)) }), scale), glows: true };
}

export function stones(at: Point, rock: (seed: number) => Art): Extra[] {
  return [-55, 40, -10, 62, -48, 12, 30].map((across, index) => {
    const rest = { x: at.x + across, y: at.y - 90 + index * 30 };
    const motion: Motion = (t) => {
      const fall = during(t, index * 0.045, 0.35 + index * 0.045);
      return {
        y: -420 * (1 - fall ** 2),
        rotation: fall * (index - 3),
        alpha: Math.min(fall * 4, 1 - during(t, 0.8, 1)),
      };
    };
    return extra(`stone ${index}`, rock(index % 3), rest, motion, index % 2 ? 1 : 1.4);
  });
}

/** A card is held up for all to see, and then goes to work. */
export function shownCard(art: Art, at: Point): Extra {
  return extra('card', art, at, (t) => {
    const [come, go] = [easeOut(during(t, 0, 0.22)), during(t, 0.8, 1)];
    return { y: -150 * come * (1 - go), scale: mix(0.4, 1, come) * (1 - 0.7 * go), alpha: come * (1 - go) };
  });
}
