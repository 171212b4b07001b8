import { maskedNugget } from './logo.ts';
import { BONE, FLAME, INK, IRON, LEATHER, LIGHT, WOOD } from './palette.ts';
import { flat, flipped, glint, glow, line, oval, paired, place, rod, solid } from './pen.ts';
import { BRIM, HOOD, plotter } from './plotter.ts';
import { lantern, nugget } from './props.ts';
import { repeat, scatter } from './scatter.ts';
import { linear, radial } from './svg.ts';

const WHOLE = 'M0 0H1200V480H0z';
const DEPTHS = ['#f0a440', '#c9702c', '#94492a', '#63312a', '#3f2328', '#281a22', '#1a1219'];

/** Rings of rock, each nearer and darker than the last. */
function gallery(): string {
  const roll = scatter(12);
  const rings = DEPTHS.map((colour, ring) => {
    const [half, foot] = [105 + ring * 52 + ring * ring * 6, 334 + ring * 17];
    const opening = repeat(45, (step) => {
      const angle = (step / 44) * Math.PI;
      const drip = step % 3 === 1 && step > 12 && step < 32 ? roll(0.8, 0.95) : roll(0.98, 1.02);
      const rise = Math.abs(Math.sin(angle)) ** 0.7 * (165 + ring * 48) * drip;
      return ` ${Math.round(600 - Math.cos(angle) * half * roll(0.96, 1.03))} ${Math.round(foot - rise)}`;
    });
    const wall = `M-9-9V${foot + 50}L${600 - half + 30} ${foot + 6}${opening} ${600 + half - 30} ${foot + 6} 1209 ${foot + 50}V-9z`;
    return place(0, 3, 1, flat(wall, FLAME, 0.3 - ring * 0.03)) + flat(wall, colour);
  });
  return rings.join('');
}

/** A cart that rolls towards us, with one piece of its load not what it seems. */
function cart(): string {
  const wheel = solid('M-66 40h17v38q-8 8-17 0z', '#3c3844');
  const load = [-62, 62, -38, 40].map((x, index) => place(x, -26 - index * 4, 0.56, nugget(), x));
  const rivets = repeat(7, (index) => oval(index * 25 - 75, -15, 2));
  return [
    flat(oval(0, 78, 96, 12), INK, 0.5) + rod('M-56 64H56', IRON, 6) + paired(0, wheel),
    ...load,
    place(-62, -128, 1.2, maskedNugget(), 4),
    solid('M-80-14H80L68 56H-68z', WOOD, 9, line('M-80 12H80M-80 34H80M-40 2H0M10 24H44M-30 45H-4', LEATHER, 2)),
    paired(0, solid('M-80-12H-64L-55 56H-68z', IRON)),
    solid('M-86-22H86V-8H-86z', IRON, 4, flat(rivets, BONE, 0.6)),
  ].join('');
}

export function mineScene(): string {
  const roll = scatter(3);
  const sleepers = repeat(6, (step) =>
    rod(`M${560 - step * 20} ${346 + step * step * 4 + step * 5}H${640 + step * 20}`, LEATHER, 3 + step * 2),
  );
  const grain = line('M384 120 378 220M374 260 370 380M380 74H520M560 84H700M720 72H820', INK, 2, 0.35);
  const post = rod('M392 160 456 90', LEATHER, 14) + solid('M352 400 372 80H398L386 400z', LEATHER, 8, grain);
  const lamp = glow(462, 166, 140, FLAME, 0.5) + line('M462 90V136', INK, 3) + place(462, 166, 1.5, lantern());
  const eyes = paired(0, flat('M4 0 20-6Q16 8 4 0z', '#ffd45e'));
  const facets = flat('M60 356 130 396 84 440zM220 380 290 404 250 452 190 420zM380 396 462 414 430 460z', FLAME, 0.07);
  const ledge = solid('M-9 489V380L60 356 130 396 220 380 290 404 380 396 462 414 500 489z', '#2b1b24', 6, facets);
  return [
    flat(WHOLE, '#ffe29a') + flat('M0 334H1200V480H0z', '#63312a'),
    gallery(),
    flat('M505 334H695L1200 462V480H0V462z', linear([0, '#f0a440'], [0.45, '#7a4129'], [1, '#2b1b24'])),
    repeat(22, (index) => glint(600 + (index % 2 ? 1 : -1) * roll(110, 520), roll(100, 250), roll(2, 5))),
    sleepers,
    paired(600, rod('M572 340 496 490', IRON, 6) + post),
    solid('M336 62H864L858 92H342z', LEATHER, 8, grain),
    paired(600, lamp),
    glow(600, 260, 190, LIGHT, 0.6),
    place(600, 318, 1.25, cart()),
    place(392, 372, 1.2, plotter(HOOD, '#3f7a4a', '#d9772e')),
    flipped(600, place(392, 372, 1.2, plotter(BRIM, '#6b4596', '#e6dfe0'))),
    paired(600, ledge),
    place(250, 384, 0.45, nugget()) + place(950, 380, 0.5, nugget(), 80) + place(986, 374, 0.3, nugget(), 40),
    place(170, 250, 1, eyes) + place(1040, 200, 0.8, eyes),
    flat(WHOLE, radial([0.7, INK, 0], [1, INK, 0.55])),
  ].join('');
}
