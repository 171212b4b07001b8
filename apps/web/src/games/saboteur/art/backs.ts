import { cornerPlates, framedCard } from '../../../art/cards/frame.ts';
import { BONE, BRASS, GOLD, INK, LEATHER, LIGHT, STEEL, WOOD } from '../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid, star } from '../../../art/pen.ts';
import { lantern, pickaxe } from '../../../art/props.ts';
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
  const picks = paired(0, place(0, 2, 1.08, place(0, 10, 1, pickaxe()), 40));
  return platedBack('#8a4a24', BRASS, picks + place(0, 26, 0.9, lantern()));
}

/** Somebody under a cap, of whom only the eyes show. */
export function stranger(): string {
  const peer = flat('M5 10Q13 2 21 9Q14 18 5 10z', '#fff3b8') + flat(oval(15, 9.5, 2.6), INK);
  return [
    inked('M-30-4H30Q40 30 0 52Q-40 30-30-4z', '#150c14') + paired(0, peer),
    solid('M-32-6Q-28-44 4-50Q30-54 42-28Q30-36 22-32Q30-20 32-6z', '#b9a79a', 5),
    solid('M-37-12Q0-22 37-12V0Q0-10-37 0z', BONE, 3) + solid(oval(43, -24, 6), BONE, 2),
  ].join('');
}

export function roleBackArt(): string {
  return platedBack('#5c3a66', '#c9b7d6', glow(0, 10, 58, '#e3b8ff') + place(0, 0, 0.98, stranger()));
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
      solid(oval(0, 0, 44), BRASS, 3) + inked(oval(0, 0, 37), '#33212a') + place(0, -1, 0.82, query(GOLD)),
    ),
    glint(62, 101, 8) + glint(142, 204, 7),
    line(WHOLE_CARD, INK, 4) + cornerPlates(),
  );
}
