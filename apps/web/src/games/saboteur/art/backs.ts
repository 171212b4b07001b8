import { cornerPlates, framedCard } from '../../../art/cards/frame.ts';
import { BONE, BRASS, GOLD, INK, LEATHER, LIGHT, STEEL, WOOD } from '../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid, star } from '../../../art/pen.ts';
import { nugget, pickaxe } from '../../../art/props.ts';
import { repeat, scatter } from '../../../art/scatter.ts';
import { linear, radial, radialAt, svg } from '../../../art/svg.ts';
import { TILE } from '../../../art/tunnel/plane.ts';
import { strata, WHOLE_CARD } from './strata.ts';

/** A question mark, 40 by 70, around the origin. */
export function query(colour: string): string {
  return rod('M-15-16C-15-38 17-38 17-17C17-4 0-5 0 11', colour, 10) + solid(oval(0, 29, 6.5), colour, 2);
}

/** Upright boards that fill a card. */
function boarding(colour: string): string {
  const roll = scatter(2);
  const grain = repeat(
    22,
    () => `M${Math.round(roll(8, 192))} ${Math.round(roll(0, 250))}q3 14 0 ${Math.round(roll(24, 50))}`,
  );
  const joints = repeat(5, (index) => `M${20 + index * 40} 0V280`);
  return (
    flat(WHOLE_CARD, colour) +
    line(grain, INK, 1, 0.25) +
    line(joints, INK, 2.4, 0.6) +
    place(2, 0, 1, line(joints, LIGHT, 1, 0.15))
  );
}

function vignette(): string {
  return flat(WHOLE_CARD, radialAt(100, 140, 140, 180, [0.4, INK, 0], [1, INK, 0.7]));
}

/** A back with a round plate in the middle. */
export function platedBack(ground: string, border: string, sign: string): string {
  const strap = (y: number): string =>
    solid(
      `M0 ${y - 8}H200V${y + 8}H0z`,
      '#4a4048',
      3,
      flat(
        repeat(5, (index) => oval(28 + index * 36, y, 2.4)),
        border,
      ),
    );
  const plate = solid(star(16, 76, 70), border, 4) + inked(oval(0, 0, 61), radial([0, ground], [1, '#24141a']), 2);
  return framedCard(border, boarding(ground), strap(38), strap(242), vignette(), place(100, 140, 1, plate + sign));
}

export function cardBackArt(): string {
  const picks = paired(0, place(0, 0, 1, place(0, 12, 1, pickaxe()), 42));
  return platedBack(
    '#8a4a24',
    BRASS,
    flat(oval(0, 0, 60), radial([0.2, '#ffe08a'], [1, '#d9772e'])) +
      place(0, 2, 1.16, picks) +
      place(0, 38, 0.4, nugget()),
  );
}

/** The outline of somebody under a cap, 80 by 110, with the eyes at the origin. */
export function stranger(): string {
  const outline =
    'M-33-16Q-30-44-10-60Q4-70 22-63L38-50 19-51Q31-34 33-16L37-6H30Q40 4 31 12Q40 28 28 42L24 38 17 53 10 48 0 60-10 48-17 53-24 38-28 42Q-40 28-31 12Q-40 4-30-6H-37z';
  return solid(outline, '#2b1d36', 3, line('M-37-6Q0-16 37-6M-34-17Q0-26 34-17', '#6b5884', 1.6));
}

/** A dwarf of whom nothing is known. */
export function unknownDwarf(): string {
  return stranger() + place(0, 18, 0.62, query(BONE));
}

export function roleBackArt(): string {
  return platedBack(
    '#5c3a66',
    '#c9b7d6',
    flat(oval(0, 0, 60), radial([0.3, '#f5e3ff'], [1, '#9a6fc0'])) + place(0, 4, 0.84, unknownDwarf()),
  );
}

/** A face-down goal: a boarded-up working with a gleam behind it. Its rock runs to the edge like a path card's. */
export function goalBackArt(): string {
  const board = (y: number, tilt: number): string =>
    place(
      100,
      y,
      1,
      solid(
        'M-68-12H68L65 0 68 12H-68L-66-2z',
        '#7d4a2a',
        3,
        line('M-44-4H-4M14 5H46', INK, 1, 0.35) + flat(oval(-57, 0, 2) + oval(57, 0, 2), STEEL),
      ),
      tilt,
    );
  return svg(
    TILE.width,
    TILE.height,
    strata(TILE.width, TILE.height, 21) + glow(100, 140, 150, GOLD, 0.5),
    inked('M42 240 48 60H152L158 240z', radial([0.2, '#fffbe6'], [0.8, GOLD], [1, '#e8801c'])),
    flat('M42 241H158L190 280H10z', linear([0, '#ffd45e', 0.6], [1, '#ffd45e', 0])),
    paired(100, solid('M26 244 34 56H52L46 244z', WOOD, 5, line('M40 80 38 140M38 170 36 220', LEATHER, 1.2))),
    solid('M20 40H180L176 62H24z', WOOD, 5, line('M40 48H90M110 54H160', LEATHER, 1.2)),
    board(84, -4) + board(117, 3) + board(152, -3) + board(186, 4) + board(220, -2),
    place(
      100,
      150,
      1,
      solid(oval(0, 0, 44), BRASS, 3) +
        inked(oval(0, 0, 37), radial([0.3, '#fff3b8'], [1, GOLD])) +
        place(0, -1, 0.82, query('#5c2a14')),
    ),
    glint(62, 101, 8) + glint(142, 204, 7),
    line(WHOLE_CARD, INK, 4) + cornerPlates(),
  );
}
