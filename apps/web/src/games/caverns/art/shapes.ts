import { BONE, INK } from '../../../art/palette.ts';
import { clipped, flat, glow, inked, line, oval, paired, place, solid } from '../../../art/pen.ts';
import { repeat } from '../../../art/scatter.ts';
import { linear, round } from '../../../art/svg.ts';

const GULLET = '#4a0f22';
export const VENOM = '#9dff6a';
export const ARCANE = '#b98cff';
export const FROST = '#8fe6ff';

/** Closes half an outline with its reflection in the upright line at `axis`. It takes only `M`, `L`, `Q` and `C`. */
export function whole(half: string, axis: number = 100): string {
  const commands = (half.match(/[MLQC][^MLQC]*/g) ?? []).map((command) => ({
    letter: command.charAt(0),
    points: [...command.matchAll(/(-?[\d.]+) ?(-?[\d.]+)/g)].map(([, x, y]) => `${round(2 * axis - Number(x))} ${y}`),
  }));
  const back = commands.map(({ letter, points }, index) => {
    const start = commands[index - 1]?.points.slice(-1) ?? [];
    const run = [...start, ...points.slice(0, -1)].reverse().join(' ');
    return run && `${letter === 'M' ? 'L' : letter}${run}`;
  });
  return `${half}L${commands.at(-1)?.points.at(-1)}${back.reverse().join('')}z`;
}

/** Path data for a row of teeth or spikes, which point down if `length` is positive. */
export function teeth(left: number, right: number, y: number, count: number, length: number): string {
  const half = round((right - left) / count / 2);
  return `M${left} ${y}${repeat(count, () => `l${half} ${length}l${half} ${-length}`)}z`;
}

/** An open mouth, with rows of `fangs` cut to fit. */
export function maw(d: string, fangs: string, inside: string = GULLET): string {
  return inked(d, inside, 1.2) + clipped(d, inked(fangs, '#fff8dc', 0.5));
}

/** An angry eye for the left of a face. */
export function glare(x: number, y: number, size: number, colour: string): string {
  const eye = inked('M-9-6 9 2Q5 9-2 7T-9-6z', colour, 1) + flat(oval(0, 2, 1.8, 4), INK) + line('M-11-8 10 1', INK, 3);
  return glow(x, y, size * 16, colour, 0.5) + place(x, y, size, eye);
}

/** A point of light in a dark socket. */
export function ember(x: number, y: number, radius: number, colour: string): string {
  return glow(x, y, radius * 4, colour, 0.9) + flat(oval(x, y, radius), colour) + flat(oval(x, y, radius / 2), '#fff');
}

/** A round, staring eye. */
export function eyeball(x: number, y: number, radius: number, iris: string): string {
  const look = inked(oval(0, 0.5, 5.4), iris, 0.4) + flat(oval(0, 0.5, 2.6), INK) + flat(oval(-2, -2, 1.5), '#fff');
  return inked(oval(x, y, radius), '#fffaf0', 1.2) + place(x, y, radius / 10, look);
}

/** A tongue of fire, 40 wide and 64 high, that stands on the origin. */
export function flame(outer: string = '#f2561d', inner: string = '#ffd45e'): string {
  const tongue = 'M0 0C-22 0-24-20-14-36Q-12-28-8-27Q-10-48 4-64Q3-46 12-36Q16-38 16-44C28-22 22 0 0 0z';
  return (
    glow(0, -22, 46, outer, 0.55) +
    inked(tongue, linear([0, outer], [1, inner]), 1.2) +
    place(0, -2, 0.55, flat(tongue, '#fffbe6', 0.85))
  );
}

/** A skull, 50 wide, around the origin. */
export function skull(light?: string, bone: string = BONE): string {
  const socket = flat('M-19-5-4 0Q-4 10-12 10T-19-5z', INK) + (light ? ember(-11, 3.5, 2.6, light) : '');
  return [
    solid('M-14 18H14V28Q0 36-14 28z', bone, 2),
    solid(whole('M0-28C-30-28-28 2-22 10Q-22 16-14 16L-13 24', 0), bone, 4, line('M6-28 3-20 9-15 6-10', INK, 1, 0.6)),
    paired(0, socket),
    flat('M0 9 4 16H-4z', INK) + line('M-8 20V28M-3 20V29M3 20V29M8 20V28', INK, 1.1),
  ].join('');
}

/** A hand of three talons that hangs from the origin. */
export function claw(skin: string): string {
  return (
    inked('M-11 6Q-14 16-9 24L-5 9zM-4 9Q-4 20 1 27L4 9zM5 8Q8 18 13 22L11 5z', BONE, 1) +
    solid('M-9-8H9Q16 4 10 11H-10Q-16 4-9-8z', skin, 2.5)
  );
}

/** Path data for a plaque with cut corners. */
export function plaque(x: number, y: number, width: number, height: number, cut: number): string {
  const [across, down] = [width - 2 * cut, height - 2 * cut];
  return `M${x + cut} ${y}h${across}l${cut} ${cut}v${down}l${-cut} ${cut}h${-across}l${-cut} ${-cut}v${-down}z`;
}
