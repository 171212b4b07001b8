import { INK, LIGHT } from './palette.ts';
import { repeat } from './scatter.ts';
import { defined, linear, type Paint, radial, round } from './svg.ts';

const EVERYWHERE = 'M-999-999h3000v3000h-3000z';
const SHADOW = '#2b0f33';

/** Plain `opacity` may cost a layer of its own; that of a fill or a stroke never does. */
function faded(part: 'fill' | 'stroke', opacity: number): string {
  return opacity < 1 ? ` ${part}-opacity="${round(opacity)}"` : '';
}

/** Path data for an ellipse. */
export function oval(x: number, y: number, rx: number, ry: number = rx): string {
  const arc = `a${round(rx)} ${round(ry)} 0 1 0 `;
  return `M${round(x - rx)} ${round(y)}${arc}${round(2 * rx)} 0${arc}${round(-2 * rx)} 0z`;
}

/** Path data for a star around the origin, with one point straight up. */
export function star(points: number, outer: number, inner: number): string {
  const corner = (index: number): string => {
    const [angle, reach] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${index ? 'L' : 'M'}${round(Math.sin(angle) * reach)} ${round(-Math.cos(angle) * reach)}`;
  };
  return `${repeat(points * 2, corner)}z`;
}

/** A fill with no outline. */
export function flat(d: string, fill: Paint, opacity: number = 1): string {
  return `<path d="${d}" fill="${fill}"${faded('fill', opacity)}/>`;
}

export function line(d: string, colour: Paint = INK, width: number = 1.6, opacity: number = 1): string {
  return `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${round(width)}"${faded('stroke', opacity)}/>`;
}

/** A fill inside an outline. */
export function inked(d: string, fill: Paint, outline: number = 1.5): string {
  return `<path d="${d}" fill="${fill}" stroke="${INK}" stroke-width="${outline * 2}" paint-order="stroke"/>`;
}

export function clipped(d: string, ...layers: string[]): string {
  return `<g clip-path="${defined('clipPath', '', `<path d="${d}"/>`)}">${layers.join('')}</g>`;
}

/**
 * A form in the house style: outlined, shaded `depth` units deep at the lower right and rim-lit from the upper left.
 * `markings` lie on it, under the shading. The parts of `d` must not overlap.
 */
export function solid(d: string, fill: Paint, depth: number = 3.5, markings: string = ''): string {
  const crescent = (shift: number, colour: string, opacity: number): string =>
    `<path d="${EVERYWHERE}${d}" fill-rule="evenodd" transform="translate(${round(shift)} ${round(shift * 0.8)})" fill="${colour}"${faded('fill', opacity)}/>`;
  const rim = crescent(Math.min(depth * 0.45, 2.2), LIGHT, 0.5);
  const falloff = flat(d, linear([0, LIGHT, 0.1], [0.45, LIGHT, 0], [0.5, SHADOW, 0], [1, SHADOW, 0.2]));
  return inked(d, fill, 1.9) + clipped(d, markings, falloff, crescent(-depth, SHADOW, 0.3), rim);
}

/** An outlined stroke with a highlight: a handle, a rope, a limb. */
export function rod(d: string, colour: string, width: number): string {
  const shine = place(-width * 0.18, -width * 0.18, 1, line(d, LIGHT, width * 0.3, 0.35));
  return line(d, INK, width + 3.4) + line(d, colour, width) + shine;
}

/** Moves a drawing's origin to `x, y`, scales it and turns it clockwise by `degrees`. */
export function place(x: number, y: number, scale: number, drawing: string, degrees: number = 0): string {
  const turn = degrees ? ` rotate(${round(degrees)})` : '';
  return `<g transform="translate(${round(x)} ${round(y)}) scale(${round(scale)})${turn}">${drawing}</g>`;
}

/** A drawing's reflection in the upright line at `x`. */
export function flipped(x: number, drawing: string): string {
  return `<g transform="matrix(-1 0 0 1 ${2 * x} 0)">${drawing}</g>`;
}

/** A drawing and its reflection. */
export function paired(x: number, drawing: string): string {
  return drawing + flipped(x, drawing);
}

export function glow(x: number, y: number, radius: number, colour: string, strength: number = 0.7): string {
  return flat(oval(x, y, radius), radial([0, colour, strength], [0.45, colour, strength * 0.4], [1, colour, 0]));
}

export function glint(x: number, y: number, size: number): string {
  return place(x, y, size / 10, flat('M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10z', '#fffbe6'));
}
