import { BRASS, INK, LIGHT } from '../../../art/palette.ts';
import { flat, line, oval, paired, place, solid } from '../../../art/pen.ts';
import { linear, svg } from '../../../art/svg.ts';
import { CARD_OUTLINE } from '../../../art/tunnel/card.ts';
import { TILE } from '../../../art/tunnels.ts';

const BORDER = 'M15 6H185L194 15V265L185 274H15L6 265V15z';

/** The brass corners that mark a goal, face up or down. */
export function cornerPlates(): string {
  const plate = solid('M3 3H44L36 13H22L13 22V36L3 44z', BRASS, 2.5) + flat(oval(11, 11, 2.6), INK);
  return paired(100, plate) + place(TILE.width, TILE.height, 1, paired(100, plate), 180);
}

/** A whole card: a picture inside a thin border. */
export function framedCard(border: string, ...picture: string[]): string {
  const rim =
    line(CARD_OUTLINE, INK, 12) + line(BORDER, INK, 7) + line(BORDER, border, 3.4) + line(BORDER, LIGHT, 0.8, 0.4);
  return svg(TILE.width, TILE.height, ...picture, rim);
}

/** Keeps the foot of a card dark and calm, for the name that the page writes there. */
export function namePlate(border: string): string {
  const edge = 'M6 228H88L100 223 112 228H194';
  return [
    flat('M0 200H200V230H0z', linear([0, INK, 0], [1, INK, 0.55])),
    flat(`${edge}V280H6z`, linear([0, '#2b1c24'], [1, INK])),
    line(edge, INK, 6) + line(edge, border, 2.4),
  ].join('');
}
