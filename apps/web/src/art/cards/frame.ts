import { BRASS, INK, LIGHT } from '../palette.ts';
import { clipped, flat, line, oval, paired, place, solid } from '../pen.ts';
import { linear, svg } from '../svg.ts';
import { TILE } from '../tunnels.ts';

const EDGE = 'M12 0H188Q200 0 200 12V268Q200 280 188 280H12Q0 280 0 268V12Q0 0 12 0z';
const BORDER = 'M20 6H180Q181 19 194 20V260Q181 261 180 274H20Q19 261 6 260V20Q19 19 20 6z';

/** A drawing for the top left corner of a card, in all four. */
function inEveryCorner(drawing: string): string {
  return paired(100, drawing) + place(TILE.width, TILE.height, 1, paired(100, drawing), 180);
}

/** The brass corners that mark a goal, face up or down. */
export function cornerPlates(): string {
  return inEveryCorner(solid('M3 3H44L36 13H22L13 22V36L3 44z', BRASS, 2.5) + flat(oval(11, 11, 2.6), INK));
}

/** A whole card with rounded corners: a picture inside a studded border. */
export function framedCard(border: string, ...picture: string[]): string {
  const rim = line(BORDER, INK, 7.5) + line(BORDER, border, 3.4) + line(BORDER, LIGHT, 0.8, 0.4);
  const studs = inEveryCorner(flat(oval(9.5, 9.5, 3), border) + flat(oval(8.8, 8.8, 1.1), LIGHT));
  return svg(TILE.width, TILE.height, flat(EDGE, INK), clipped(BORDER, ...picture), rim, studs);
}

/** Keeps the foot of a card dark and calm, for the name that the page writes there. */
export function namePlate(border: string): string {
  const edge = 'M6 228H88L100 223 112 228H194';
  return [
    flat('M0 208H200V230H0z', linear([0, INK, 0], [1, INK, 0.45])),
    flat(`${edge}V280H6z`, linear([0, '#33212a'], [1, INK])),
    line(edge, INK, 6) + line(edge, border, 2.4),
  ].join('');
}
