import { arch, during, easeInOut, easeOut } from './clock.ts';
import { between, type Point } from './geometry.ts';
import type { Motion } from './prop.ts';

export const landing: Motion = (t) => {
  const height = 1 - during(t, 0, 0.55) ** 2;
  return { scale: 1 + 0.4 * height, y: -70 * height, rotation: -0.1 * height, alpha: during(t, 0, 0.2) };
};

export const springing: Motion = (t) => ({ scale: easeOut(t) + 0.35 * arch(t), alpha: during(t, 0, 0.3) });
export const sinking: Motion = (t) => ({ scale: 1 - easeInOut(t), y: 20 * t, alpha: 1 - t * t });
export const twinkling: Motion = (t) => ({ scale: 1 + 0.9 * arch(t), rotation: (Math.PI / 2) * easeInOut(t) });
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
