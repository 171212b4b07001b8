import {
  braid,
  brows,
  DARK,
  eye,
  eyes,
  FAIR,
  fist,
  grin,
  lashes,
  moustache,
  nose,
  type Person,
  RUDDY,
  smallNose,
  smile,
  strands,
  TAN,
} from '../../../../art/dwarfs/anatomy.ts';
import { head, torso } from '../../../../art/dwarfs/body.ts';
import { BLOOD, BONE, BRASS, FLAME, GOLD, INK, IRON, LEATHER, ROPE, STEEL, WOOD } from '../../../../art/palette.ts';
import { flat, glow, inked, line, oval, paired, place, rod, solid } from '../../../../art/pen.ts';
import { coin, pickaxe } from '../../../../art/props.ts';
import { cap } from '../actions/props.ts';
import { heavyLids, smirk, spadeBeard } from '../dwarfs/faces.ts';
import { TEAMS } from '../teams.ts';
import { crystals, sack } from '../treasure.ts';
import { bomb, crown } from './emblems.ts';

/** Nobody here sits at the table, so that a role card never seems to point at a seat. */
function character(colour: string, skin: string, features: string, outfit: string, behind: string = ''): string {
  const person: Person = {
    colour,
    skin,
    girth: 27,
    outfit: () => outfit,
    behind: () => behind,
    features: () => features,
    prop: () => '',
  };
  return place(-5, 8, 2.1, torso(person) + head(person));
}

function braces(): string {
  return paired(50, inked('M30 62H37V92H30z', LEATHER, 0.8) + inked(oval(33.5, 84, 1.5), BRASS, 0.6));
}

function workCap(colour: string, sign: string = ''): string {
  return place(50, 35, 0.6, cap(colour, BONE) + (sign && place(-2, -30, 0.44, flat(sign, '#fff'))));
}

/** The hand on the left of the picture, closed around something. */
function holding(thing: string, skin: string): string {
  return thing + place(34, 190, 2, fist(skin));
}

export function honestDigger(): string {
  const face =
    spadeBeard('#f0e6d8') +
    eyes(0.3, '#4a7a9c') +
    grin(62) +
    moustache('#fff') +
    nose(RUDDY, 6) +
    workCap('#e8801c') +
    brows('#fff', -8);
  return character('#e8801c', RUDDY, face, braces()) + holding(place(34, 182, 1.45, pickaxe(), 3), RUDDY);
}

export function blueDigger(): string {
  const { colour, sign } = TEAMS.blue;
  const tress =
    place(31, 56, 1, braid('#f0c04a', colour, 3), 4) + solid('M44 34Q35 39 34 46L31 57Q25 46 31 34z', '#f0c04a', 2);
  const face =
    paired(50, tress) + eyes(0.3, '#2f6fb8') + lashes('#a8763a') + smallNose() + smile() + workCap(colour, sign);
  const shovel =
    rod('M0 40V-50', WOOD, 7) +
    solid('M-16-48V-74Q-13-90 0-98Q13-90 16-74V-48z', STEEL, 5, line('M0-48V-74', IRON, 3.5));
  return character(colour, FAIR, face, braces()) + holding(place(33, 190, 1, shovel, -1), FAIR);
}

export function greenDigger(): string {
  const { colour, sign } = TEAMS.green;
  const forked =
    paired(50, place(43, 76, 0.9, braid('#3d2a2a', GOLD, 2), 6)) +
    solid('M31 45Q34 57 50 56Q66 57 69 45Q76 70 60 79H40Q24 70 31 45z', '#3d2a2a', 3);
  const face =
    forked +
    eyes(-0.3, '#5a3018') +
    grin(62) +
    moustache('#5c4038') +
    nose(DARK, 6) +
    workCap(colour, sign) +
    brows('#3d2a2a', -4);
  const hammer =
    rod('M0 40V-50', WOOD, 7) + solid('M-20-78H20V-50H-20z', STEEL, 5, line('M-12-78V-50M12-78V-50', IRON, 2));
  return character(colour, DARK, face, braces()) + holding(place(34, 190, 1, hammer, -2), DARK);
}

export function wrecker(): string {
  const [skin, hair] = ['#e0b08e', '#2b2230'];
  const face = [
    solid('M33 54Q40 60 50 58Q60 60 67 54Q66 74 56 80Q52 88 57 95Q44 92 43 80Q34 72 33 54z', hair, 2.5),
    eyes(1.8, '#c9781a') + heavyLids(skin) + place(-5, -6, 1.1, smirk()),
    paired(50, solid('M50 55Q42 52 35 57Q28 59 27 50Q21 60 31 62Q42 63 50 58z', hair, 1.5)),
    inked('M47 48H53L56 56Q50 62 44 56z', '#dd9474', 1) + place(50, 35, 0.62, cap('#3a3048', BLOOD)) + brows(hair, 24),
  ].join('');
  const collar = paired(50, solid('M40 72 14 40Q14 64 26 76z', '#7a1424', 2));
  return (
    character('#3a3048', skin, face, '', collar) +
    glow(74, 152, 44, FLAME, 0.9) +
    place(44, 184, 0.95, bomb()) +
    place(34, 218, 2, fist(skin), 90)
  );
}

export function boss(): string {
  const hair = '#a8a0a8';
  const face = [
    paired(50, solid('M31 42Q33 54 42 57Q42 66 36 70Q22 66 24 54z', hair, 2, strands('M29 54Q29 62 35 65'))),
    eyes(0, '#4a7a9c') + line('M43 63Q50 60 57 62', INK, 1.5) + strands('M46 66.5H54'),
    rod('M55 62 70 66', LEATHER, 3.4) +
      flat(oval(71, 66.3, 1.8), FLAME) +
      line('M74 63Q80 58 76 53T80 44', '#fff', 1.6, 0.6),
    nose(RUDDY, 6.4) + line(oval(58, 47, 6), GOLD, 1.4) + brows(hair, 16),
    solid(
      'M34 32 31 6Q50 1 69 6L66 32z',
      '#3a3048',
      4,
      flat('M30 24H70V32H30z', '#8a5ad6') + place(50, 16, 0.22, crown()),
    ),
    solid('M22 31Q50 35 78 31Q76 39 50 37Q24 39 22 31z', '#3a3048', 1.5),
  ].join('');
  const suit = inked('M40 64H60L50 92z', BONE, 0.9) + inked('M50 73 42 69V78L50 74 58 78V69z', BLOOD, 0.9);
  const watch =
    line('M0-22V-12', GOLD, 2.4) +
    solid(oval(0, 4, 17), GOLD, 2) +
    inked(oval(0, 4, 12), BONE, 0.8) +
    line('M0-4V4L6 7', INK, 1.8);
  return character('#6b44b0', RUDDY, face, suit) + place(36, 198, 1.15, watch) + place(36, 166, 1.9, fist(RUDDY), 90);
}

export function profiteer(): string {
  const hair = '#b8401c';
  const face = [
    solid('M32 52Q38 60 50 58Q62 60 68 52Q70 76 50 78Q30 76 32 52z', hair, 2.5),
    eye(1.2, '#6b4a1c') +
      line('M54 47.5Q58 44 62 47.5', INK, 1.7) +
      smirk() +
      flat('M52 64.2 56 62.8V65.6L52 67z', GOLD),
    nose(TAN, 6.6) + brows(hair, -16) + line(oval(29, 57, 3.4), GOLD, 1.8),
    place(
      50,
      33,
      1,
      solid('M-18 1-13-22Q0-26 13-22L18 1Q0-3-18 1z', '#b8283c', 4) +
        rod('M0-24Q16-26 20-12', GOLD, 1) +
        solid('M20-13 24-2H16z', GOLD, 1.5),
      -8,
    ),
  ].join('');
  const finery =
    paired(50, inked('M20 62H38Q36 80 42 104H30Q22 84 20 62z', BONE, 0.9)) + line('M40 76Q50 90 60 76', GOLD, 2.2);
  const tossed = place(30, 110, 0.9, coin()) + place(38, 70, 0.7, coin()) + place(170, 100, 0.75, coin());
  return character('#b8283c', TAN, face, finery) + tossed + place(44, 188, 0.88, sack('#d9b078'), -8);
}

export function geologist(): string {
  const hair = '#8a3a24';
  const curls = paired(50, solid('M34 34Q20 38 24 48Q17 55 24 61Q23 71 36 68z', hair, 2.5, strands('M27 50q-3 4 1 7')));
  const loupe =
    inked(oval(41, 47, 9), '#dff6ff', 0.8) +
    place(-30.4, -32, 1.7, eye(-0.6, '#8a4ab8')) +
    line(oval(41, 47, 9), BRASS, 2);
  const face = [
    place(16, 0, 1, eye(-1.2, '#8a4ab8')) + lashes(hair) + smallNose() + inked(oval(50, 61, 3, 3.4), '#9c2f3a', 0.6),
    solid(
      'M29 33C28 6 72 6 71 33z',
      ROPE,
      4,
      flat('M26 26H74V33H26z', '#b84ab0') + strands('M50 13V26M40 15Q37 20 37 26M60 15Q63 20 63 26'),
    ),
    solid('M18 38Q50 22 82 38Q80 42 72 39Q50 33 28 39Q20 42 18 38z', ROPE, 2) + loupe,
  ].join('');
  const pockets = inked('M40 66H60L50 80z', '#b84ab0', 0.9) + line('M50 80V90', INK, 1, 0.5);
  return (
    character('#c9a66a', FAIR, face, pockets, curls) +
    glow(40, 168, 56, '#ff6af0', 0.8) +
    place(42, 168, 0.88, crystals()) +
    place(40, 212, 2, fist(FAIR), 90)
  );
}
