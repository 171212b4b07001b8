import { arch, during, easeInOut, easeOut } from '../../../stage/clock.ts';
import { between, mix, type Point } from '../../../stage/geometry.ts';
import type { Art, Motion, Prop } from '../../../stage/prop.ts';
import { drawings } from './drawings.ts';
import { LAYERS } from './picture.ts';

export type Extra = Prop & { readonly motion: Motion };

export const landing: Motion = (t) => {
  const height = 1 - during(t, 0, 0.55) ** 2;
  return { scale: 1 + 0.4 * height, y: -70 * height, rotation: -0.1 * height, alpha: during(t, 0, 0.2) };
};

export const springing: Motion = (t) => ({ scale: easeOut(t) + 0.35 * arch(t), alpha: during(t, 0, 0.3) });
export const sinking: Motion = (t) => ({ scale: 1 - easeInOut(t), y: 20 * t, alpha: 1 - t * t });
export const hopping: Motion = (t) => ({ y: -34 * arch(t), scale: 1 + 0.08 * arch(t) });
export const shuddering: Motion = (t) => ({
  x: 11 * Math.sin(t * 30) * (1 - t),
  rotation: 0.1 * Math.sin(t * 22) * (1 - t),
});
export const crumbling: Motion = (t) => ({ ...shuddering(t), rotation: 0, alpha: 1 - during(t, 0.45, 0.85) });
export const rising: Motion = (t) => ({ y: -110 * t * t, scale: 1 + 0.3 * t, alpha: 1 - during(t, 0.45, 1) });
export const routed: Motion = (t) => {
  const flight = during(t, 0.4, 1);
  return { x: 170 * flight, y: -130 * flight, rotation: 5 * flight, alpha: 1 - flight };
};
export const lunging: Motion = (t) => {
  const strike = arch(during(t, 0.35, 0.8));
  return { y: -26 * arch(during(t, 0, 0.45)) + 22 * strike, scale: 1 + 0.6 * strike, rotation: 0.2 * strike };
};

/** The two faces of a card that turns over. */
export const turningAway: Motion = (t) => ({ squeeze: 1 - during(t, 0, 0.3), scale: 1 + 0.2 * during(t, 0, 0.3) });
export const turningUp: Motion = (t) => ({ squeeze: during(t, 0.3, 0.6), scale: 1.2 - 0.2 * during(t, 0.5, 0.8) });

/** Bends a straight glide through the gate between two spaces, so that the walker keeps to the path. */
export function walking(from: Point, gate: Point, to: Point): Motion {
  const middle = between(from, to);
  return (t) => {
    const bend = 1 - Math.abs(2 * t - 1);
    const gait = Math.sin(t * 2 * Math.PI);
    return { x: (gate.x - middle.x) * bend, y: (gate.y - middle.y) * bend - 9 * Math.abs(gait), rotation: 0.09 * gait };
  };
}

/** Undoes the glide: the climber goes up out of sight at one ladder, and comes down the other. */
export function climbing(from: Point, to: Point): Motion {
  return (t) => {
    const [end, glide] = [t < 0.5 ? from : to, between(from, to, t)];
    const height = 1 - Math.abs(2 * t - 1);
    return { x: end.x - glide.x, y: end.y - glide.y - 90 * height, alpha: 1 - height ** 2 };
  };
}

function extra(name: string, art: Art, at: Point, motion: Motion, scale = 1): Extra {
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

export const dust = (at: Point, start: number): Extra[] => burst(drawings.dust, at, 10, 135, start);
export const sparks = (at: Point, reach = 80, start = 0): Extra[] => burst(drawings.spark, at, 8, reach, start);

export function flash(art: Art, at: Point, scale = 1): Extra {
  return { ...extra('flash', art, at, (t) => ({ alpha: 0.8 * arch(during(t, 0.3, 1)) }), scale), glows: true };
}

export function stones(at: Point): Extra[] {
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
    return extra(`stone ${index}`, drawings.rock(index % 3), rest, motion, index % 2 ? 1 : 1.4);
  });
}

/** A card is held up for all to see, and then goes to work. */
export function shownCard(art: Art, at: Point): Extra {
  return extra('card', art, at, (t) => {
    const [come, go] = [easeOut(during(t, 0, 0.22)), during(t, 0.8, 1)];
    return { y: -150 * come * (1 - go), scale: mix(0.4, 1, come) * (1 - 0.7 * go), alpha: come * (1 - go) };
  });
}

/** A thing leaves a dwarf: it is tossed up and away. */
export function tossed(art: Art, at: Point, scale: number, side = 1): Extra {
  const motion: Motion = (t) => ({
    x: 90 * side * t,
    y: -60 - 90 * easeOut(t),
    rotation: 0.7 * side * t,
    alpha: Math.min(t * 6, 1 - during(t, 0.65, 1)),
  });
  return extra(`tossed ${side}`, art, at, motion, scale);
}

export function chop(at: Point): Extra {
  const motion: Motion = (t) => ({
    x: -30,
    y: -40,
    rotation: mix(-1.3, 1.1, during(t, 0.15, 0.45) ** 2),
    alpha: Math.min(t * 8, 1 - during(t, 0.7, 1)),
  });
  return extra('axe', drawings.token('axe'), at, motion, 2);
}
