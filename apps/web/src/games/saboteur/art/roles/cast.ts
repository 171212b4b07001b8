import {
  braid,
  brows,
  type Bust,
  DARK,
  eye,
  eyes,
  FAIR,
  fist,
  grin,
  lashes,
  moustache,
  nose,
  RUDDY,
  smallNose,
  smile,
  strands,
} from '../../../../art/dwarfs/anatomy.ts';
import { head, torso } from '../../../../art/dwarfs/body.ts';
import { BLOOD, BONE, BRASS, FLAME, GOLD, INK, IRON, LEATHER, ROPE, STEEL, WOOD } from '../../../../art/palette.ts';
import { clipped, flat, flipped, glow, inked, line, oval, paired, place, rod, solid } from '../../../../art/pen.ts';
import { coin, pickaxe } from '../../../../art/props.ts';
import { cap, topHat } from '../actions/props.ts';
import { heavyLids, smirk, spadeBeard } from '../../../../art/dwarfs/faces.ts';
import { TEAMS } from '../teams.ts';
import { crystals, sack } from '../treasure.ts';
import { bomb, crown } from './emblems.ts';

/** Nobody here sits at the table, so that a role card never seems to point at a seat. */
function character(colour: string, skin: string, features: string, outfit: string, behind: string = ''): string {
  const person: Bust = {
    colour,
    skin,
    girth: 27,
    outfit: () => outfit,
    behind: () => behind,
    features: () => features,
  };
  return place(-5, 8, 2.1, torso(person) + head(person));
}

function braces(): string {
  return paired(50, inked('M30 62H37V92H30z', LEATHER, 0.8) + inked(oval(33.5, 84, 1.5), BRASS, 0.6));
}

function workCap(colour: string, sign: string = ''): string {
  return place(50, 35, 0.6, cap(colour, LEATHER) + (sign && place(3, -31, 0.42, flat(sign, '#fff'))));
}

/** The hand on the left of the picture, closed around something. */
function holding(thing: string, skin: string): string {
  return thing + place(34, 190, 2, fist(skin));
}

export function honestDigger(): string {
  const face =
    spadeBeard('#8f8a96') +
    eyes(0.3, '#4a7a9c') +
    grin(62) +
    moustache('#bdb8c2') +
    nose(RUDDY, 6) +
    workCap('#e8801c') +
    brows('#8f8a96', -8);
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
  const [skin, hair] = ['#e8c4a4', '#4a4054'];
  const sneer = 'M38 59Q50 64 63 56Q61 69 50 69Q42 68 38 59z';
  const face = [
    solid(
      'M31 50Q34 62 40 66H60Q66 62 69 50Q72 72 57 81Q53 88 59 95Q45 93 43 81Q28 72 31 50z',
      hair,
      2.5,
      strands('M48 74Q48 84 53 90'),
    ),
    eyes(1.8, '#c9781a') + heavyLids(skin),
    inked(sneer, '#fffaf0', 1) + clipped(sneer, line('M44 58V70M50 58V70M56 58V70M38 61Q50 68 63 59', INK, 0.6)),
    paired(50, line('M50 56Q42 55 36 57Q29 57 31 52', INK, 2.2)),
    nose(skin, 4.8) + place(50, 35, 0.62, cap('#3a3048', BLOOD)) + brows(hair, 24),
  ].join('');
  const collar = paired(50, solid('M40 72 14 40Q14 64 26 76z', '#7a1424', 2));
  return (
    character('#3a3048', skin, face, '', collar) +
    flipped(52, place(52, 186, 0.92, glow(-4, 8, 50, FLAME, 1) + line(oval(-4, 8, 31), FLAME, 4) + bomb())) +
    place(56, 218, 2, fist(skin), 90)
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
    place(50, 34, 0.6, topHat('#8a5ad6') + place(0, -31, 0.36, crown())),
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
  const hair = '#e8b84a';
  const boater =
    solid('M-17-1-16-16H16L17-1z', '#f2dc9c', 3, flat('M-18-8H18V0H-18z', '#b8283c')) +
    solid('M-29-1Q0-5 29-1V2Q0 0-29 2z', '#f2dc9c', 1.5);
  const face = [
    solid('M31 48Q36 60 50 58Q64 60 69 48Q74 74 50 78Q26 74 31 48z', hair, 2.5, strands('M36 64 39 71M64 64 61 71')),
    eye(1.2, '#6b4a1c') +
      line('M54 47.5Q58 44 62 47.5', INK, 1.7) +
      smirk() +
      flat('M52 64.2 56 62.8V65.6L52 67z', GOLD),
    nose(RUDDY, 6) + brows(hair, -16) + place(49, 32, 1, boater, -9),
  ].join('');
  const stripes = line('M28 62V108M36 62V108M64 62V108M72 62V108', BONE, 2.6) + line('M40 76Q50 90 60 76', GOLD, 2.2);
  const tossed = place(28, 122, 0.9, coin()) + place(168, 42, 0.7, coin()) + place(170, 106, 0.85, coin());
  return character('#b8283c', RUDDY, face, stripes) + tossed + place(44, 188, 0.88, sack('#d9b078'), -8);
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
