import { maskedNugget } from './logo.ts';
import { FLAME, INK, IRON, LEATHER, WOOD } from './palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid } from './pen.ts';
import { lantern, nugget, pickaxe } from './props.ts';
import { repeat, scatter } from './scatter.ts';
import { linear, radial, svg } from './svg.ts';

const WHOLE = 'M0 0H1200V480H0z';
const DEPTHS = ['#d9822f', '#a5552a', '#6e3728', '#452629', '#2b1b24', '#1a1219'];

export function logoArt(): string {
  return svg(100, 100, maskedNugget());
}

/** Rings of rock, each nearer and darker than the last. */
function gallery(): string {
  const roll = scatter(11);
  const rings = DEPTHS.map((colour, ring) => {
    const opening = repeat(27, (step) => {
      const angle = (step / 26) * Math.PI;
      const reach = step % 3 === 1 && step > 5 && step < 21 ? roll(0.74, 0.9) : roll(0.96, 1.04);
      const x = 600 - Math.cos(angle) * (110 + ring * 72 + ring * ring * 5) * roll(0.97, 1.03);
      return `L${Math.round(x)} ${Math.round(340 + ring * 22 - Math.sin(angle) ** 0.7 * (150 + ring * 62) * reach || 0)}`;
    });
    const wall = `M0 0V480L${480 - ring * 96} ${350 + ring * 26}${opening}L${720 + ring * 96} ${350 + ring * 26} 1200 480V0z`;
    return line(wall, FLAME, 5, 0.3) + flat(wall, colour);
  });
  return rings.join('');
}

function cart(): string {
  const wheel = solid(oval(-46, 62, 19), '#3c3844') + inked(oval(-46, 62, 6), WOOD);
  const load = [-52, 54, -22, 26].map((x, index) => place(x, -24 - index * 4, 0.62, nugget(), x));
  return [
    ...load,
    place(-52, -122, 1.05, maskedNugget()),
    solid('M-80-14H80L66 56H-66z', WOOD, 9, line('M-80 12H80M-80 34H80', LEATHER, 2)),
    paired(0, solid('M-66-12H-52L-44 56H-57z', IRON) + wheel),
    solid(
      'M-86-22H86V-8H-86z',
      IRON,
      4,
      repeat(7, (index) => flat(oval(index * 25 - 75, -15, 2), INK)),
    ),
  ].join('');
}

/** A wide scene, 1200 by 480, with all that matters in the middle third so that a phone can crop it. */
export function heroArt(): string {
  const roll = scatter(3);
  const sleepers = repeat(6, (step) =>
    rod(`M${565 - step * 22} ${346 + step * step * 4 + step * 5}H${635 + step * 22}`, LEATHER, 3 + step * 2),
  );
  const post = solid('M352 440 372 92H398L386 440z', LEATHER, 8) + rod('M392 170 456 100', LEATHER, 14);
  const lamp = glow(455, 180, 150, FLAME, 0.45) + line('M455 100V150', INK, 3) + place(455, 180, 1.5, lantern());
  const eyes = paired(0, flat('M4 0 20-6Q16 8 4 0z', '#ffd45e'));
  return svg(
    1200,
    480,
    flat(WHOLE, '#ffd680'),
    flat('M0 335H1200V480H0z', linear([0, '#e89b42'], [0.5, '#7a4129'], [1, '#2b1b24'])),
    gallery(),
    sleepers,
    paired(600, rod('M578 340 492 490', IRON, 6) + post),
    solid('M336 76H864L858 104H342z', LEATHER, 8),
    paired(600, lamp),
    glow(600, 270, 190, '#ffe7a8', 0.6),
    place(600, 336, 1.25, cart()),
    place(400, 410, 1.5, pickaxe(), -14),
    place(790, 432, 0.5, nugget()) + place(826, 444, 0.3, nugget(), 40),
    place(190, 250, 1, eyes) + place(1010, 200, 0.8, eyes),
    repeat(16, () => glint(roll(200, 1000), roll(110, 330), roll(2, 6))),
    flat(WHOLE, radial([0.6, INK, 0], [1, INK, 0.7])),
  );
}
