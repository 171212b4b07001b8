import { BONE, BRASS, GOLD, INK, IRON, WOOD } from '../../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid, star } from '../../../../art/pen.ts';
import { coin } from '../../../../art/props.ts';
import { repeat } from '../../../../art/scatter.ts';
import { radial } from '../../../../art/svg.ts';
import { claw, ember, eyeball, flame, glare, maw, teeth, whole } from '../shapes.ts';

const TONGUE = '#e0587a';

function lupine(fur: string, ruff: string, eyes: string): string {
  return [
    solid('M136 168Q190 168 186 104Q178 114 172 112Q172 128 162 130Q158 146 134 146z', fur, 5),
    paired(100, solid('M74 124Q40 140 46 180L36 194H74z', fur, 6)),
    solid(
      whole('M100 56L58 66L44 92L54 92L46 118L58 114L60 140L72 134L82 164L100 172'),
      fur,
      8,
      flat(whole('M100 100L70 110L78 126L76 138L88 142L100 166'), ruff),
    ),
    paired(100, solid('M64 132 70 180Q56 184 58 194H88L88 146z', fur, 4, line('M68 187V194M77 187V194', INK, 1.3))),
    paired(100, solid('M86 42 58 12Q52 40 66 62z', fur, 3, flat('M78 44 62 24Q60 42 68 54z', '#4a2a3a'))),
    solid(
      whole('M100 34Q70 34 64 58L50 78L62 78L56 92L80 98L100 112'),
      fur,
      5,
      paired(100, flat('M96 74 64 76 58 94 84 102z', ruff)),
    ),
    solid(whole('M100 84L80 88Q84 122 100 126'), ruff, 3) +
      maw(whole('M100 90L84 90Q88 118 100 120'), teeth(88, 112, 121, 4, -9)) +
      flat(oval(100, 106, 6, 6), TONGUE),
    paired(100, inked('M84 92 88 108 93 94z', '#fff8dc', 0.8)) +
      solid(whole('M100 62L92 66Q80 80 80 92Q92 98 100 94'), ruff, 2.5, line('M92 72Q100 68 108 72', INK, 1.2, 0.6)),
    inked('M91 79H109Q107 89 100 90Q93 89 91 79z', '#241820', 0.8) + paired(100, glare(83, 62, 0.9, eyes)),
  ].join('');
}

export const wolf = (): string => place(12, 24, 0.88, lupine('#8a8794', '#d9d4d0', '#ffdf52'));

export function alphaWolf(): string {
  const mane = solid(whole('M100 22L82 14L76 28L44 36L50 48L28 62L40 72L24 96L40 100L34 128L100 140'), '#e4e0e6', 6);
  return mane + lupine('#3f3a52', '#8f8aa3', '#ff5a3c') + line('M122 44 116 56M113 70 110 78', '#ffb0a8', 2.4);
}

export function scavenger(): string {
  const FUR = '#8a6a58';
  const PINK = '#e89a9a';
  return [
    rod('M132 182C186 194 194 150 172 136S168 100 186 96', PINK, 6),
    paired(96, solid('M82 184V194H46Q54 180 82 184z', PINK, 2)),
    solid(
      whole('M96 74L66 84L58 104L62 106L48 130L54 132Q36 186 96 190', 96),
      FUR,
      9,
      flat(oval(96, 160, 26, 30), '#cbb39a'),
    ),
    place(96, 156, 1.2, coin()) +
      paired(96, rod('M62 128 66 150 76 152', FUR, 8) + place(80, 152, 0.5, claw(PINK), -80)),
    paired(96, solid('M76 74C40 84 32 36 58 34L62 42 66 35Q84 42 84 62z', FUR, 3, flat(oval(61, 58, 12, 14), PINK))),
    inked('M89 120H103V138L96 136 89 138z', '#f5dc8a', 1) + line('M96 122V136', INK, 1),
    solid(whole('M96 50C68 50 62 76 62 92Q78 122 96 126', 96), FUR, 5),
    paired(96, glare(81, 84, 0.85, '#ff5a3c') + line('M84 112 46 102M84 116 46 120', BONE, 1.2)) +
      solid(oval(96, 113, 8, 6), PINK, 2),
  ].join('');
}

export function mimic(): string {
  const planks = (d: string): string => line(d, INK, 1.4, 0.45);
  const bands = (top: number, foot: number): string => line(`M50 ${top}V${foot}M150 ${top}V${foot}`, IRON, 12);
  return [
    paired(100, rod('M44 164 20 160 18 178', '#7a3560', 9) + place(18, 178, 0.65, claw('#7a3560'), 10)),
    inked('M34 66H166L160 140H40z', radial([0, '#a3284a'], [1, '#3a0a1c'])),
    inked(teeth(34, 166, 74, 8, 26), '#fff8dc', 1) + inked(teeth(36, 164, 134, 7, -22), '#fff8dc', 1),
    solid(
      'M24 78Q22 22 100 20T176 78Q100 66 24 78z',
      WOOD,
      8,
      planks('M26 52Q100 34 174 52') + bands(10, 90) + line('M22 77Q100 64 178 77', BRASS, 9),
    ),
    eyeball(80, 48, 11, '#e8a52a') +
      eyeball(118, 46, 13, '#e8a52a') +
      eyeball(100, 29, 5.5, '#e8a52a') +
      line('M66 34 92 42M134 30 104 40', INK, 4),
    solid(
      'M28 130H172L164 190H36z',
      WOOD,
      8,
      planks('M30 154H170M32 172H168') + bands(120, 200) + line('M26 133H174', BRASS, 9),
    ),
    solid('M72 146H92V166L82 174 72 166z', GOLD, 2.5, flat(oval(82, 155, 3) + 'M80 156H84V166H80z', INK)),
    solid(
      'M88 112Q116 98 132 124Q140 150 150 160Q160 180 140 182Q114 178 110 146Q106 126 88 112z',
      TONGUE,
      4,
      line('M108 114Q122 126 124 146T140 172', '#a3284a', 1.6),
    ),
    place(62, 188, 0.5, coin()) + place(176, 146, 0.45, coin()),
  ].join('');
}

export function powderBeetle(): string {
  const SHELL = '#3a2f4a';
  const fissures = 'M100 40 92 66 104 84 96 112M92 66 68 72 56 96M104 84 130 74 146 92M130 74 128 52';
  return [
    paired(100, rod('M56 124 18 124 8 168M60 144 32 158 30 192M76 158 58 174 62 194', SHELL, 6)),
    glow(100, 96, 92, '#ff8a2a', 0.6) +
      rod('M100 36Q98 16 118 16', '#d9c08a', 4) +
      glow(124, 15, 15, GOLD, 1) +
      place(124, 15, 1, inked(star(8, 13, 5), '#fff3b0', 0.8)),
    solid(
      oval(100, 98, 66, 64),
      radial([0, '#ffd45e'], [0.6, '#f2701d'], [1, '#a3281e']),
      9,
      line(fissures, '#fffbe6', 3) +
        paired(
          100,
          inked('M70 34Q30 96 76 160H20V34z', SHELL) + flat(oval(44, 84, 3.5) + oval(44, 108, 4.5), '#f2701d'),
        ),
    ),
    solid(whole('M100 118Q64 118 58 150L100 164'), '#514266', 5),
    paired(100, solid('M82 168Q66 190 96 196Q86 186 94 174z', BONE, 2)),
    solid(oval(100, 158, 27, 21), SHELL, 4) + solid('M92 148Q94 124 100 110Q106 124 108 148z', BONE, 2.5),
    eyeball(86, 158, 8.5, '#f2701d') +
      eyeball(114, 158, 8.5, '#f2701d') +
      line('M93 173Q97 169 100 173T107 173', '#e9c9a0', 1.5),
  ].join('');
}

const SCALES = '#c9362e';

function hoard(): string {
  const coins = repeat(9, (index) => oval(24 + index * 19, 186 - (index % 3) * 3, 5, 2.2));
  return (
    solid('M2 195Q20 166 56 170H144Q180 166 198 195z', GOLD, 4, line(coins, '#c9781a', 1.2)) +
    glint(30, 176, 9) +
    glint(166, 182, 7)
  );
}

/** Its nose is at 100, 100. */
function dragonHead(eyes: string, jaw: string): string {
  return [
    paired(
      100,
      solid('M84 50Q58 38 60 6Q72 30 94 36z', BONE, 3) + solid('M76 58 52 56 62 68 50 78 76 82z', '#f2a03d', 2),
    ),
    jaw +
      solid(
        whole('M100 34Q76 36 70 64L82 84Q76 104 100 106'),
        SCALES,
        5,
        line('M92 74Q100 70 108 74M92 81Q100 77 108 81', INK, 1.2, 0.5) +
          flat('M100 36 106 48 100 62 94 48z', '#f2a03d'),
      ),
    paired(100, eyes + flat('M88 92Q94 92 95 99Q88 99 88 92z', INK) + inked('M84 101 88 113 92 105z', '#fff8dc', 0.8)),
  ].join('');
}

export function dragon(): string {
  const jaw =
    solid(whole('M100 90L80 90Q82 130 100 134'), SCALES, 3) +
    maw(whole('M100 96L85 96Q88 126 100 128'), teeth(88, 112, 129, 4, -9), '#ffb13d') +
    glow(100, 114, 24, GOLD);
  return [
    paired(
      100,
      solid(
        'M76 110 34 18Q6 50 2 112Q16 96 24 120Q38 104 48 130Q60 116 72 136z',
        '#8f2438',
        6,
        line('M34 18 24 120M34 18 48 130', INK, 1.5, 0.5),
      ) +
        rod('M76 108 34 20', SCALES, 5) +
        inked('M30 22 30 6 39 18z', BONE, 1),
    ),
    solid(
      whole('M100 76Q66 84 64 124Q40 150 52 184L100 186'),
      SCALES,
      9,
      flat(oval(100, 150, 22, 52), '#f2c06a') + line('M78 140H122M78 152H122M78 164H122', '#a8672f', 1.6),
    ),
    hoard() + paired(100, rod('M68 130 56 152 66 168', SCALES, 13) + place(67, 170, 0.9, claw(SCALES))),
    dragonHead(glare(85, 64, 0.9, '#ffdf52'), jaw),
  ].join('');
}

export function sleepingDragon(): string {
  const snore = (x: number, y: number, size: number): string =>
    place(x, y, size, rod('M-6-6H6L-6 6H6', '#cfe6ff', 3), -10);
  return [
    inked('M74 102 80 80 94 92 106 72 118 90 136 76 142 98 162 92 162 114z', '#f2a03d'),
    solid('M40 180C36 70 190 60 186 180z', SCALES, 10),
    solid(
      'M108 132 146 88Q182 116 184 166Q170 150 160 168Q148 150 136 164Q126 142 108 132z',
      '#8f2438',
      5,
      line('M146 88 160 168M146 88 136 164', INK, 1.4, 0.5),
    ),
    hoard() + rod('M182 168Q176 190 130 182', SCALES, 11) + inked('M134 172 110 182 134 193z', '#f2a03d'),
    place(-32, 66, 1, dragonHead(line('M77 64Q84 72 93 67', INK, 2.6), '')),
    snore(112, 52, 0.8) + snore(132, 36, 1.1) + snore(158, 18, 1.5),
  ].join('');
}

export function hydraHead(): string {
  const SKIN = '#2fa38a';
  const neck = 'M96 174C56 156 150 132 104 84';
  return [
    inked(oval(100, 184, 66, 11), '#1d4a58'),
    line(neck, INK, 42) +
      line(neck, SKIN, 38) +
      line(neck, '#d9e8a0', 16) +
      line('M82 168 96 160M98 146 110 152M108 126 122 128', '#6f8f4a', 1.6),
    flat('M40 186Q100 176 160 186Q150 196 100 197T40 186z', '#1d4a58') +
      line('M52 186Q100 196 148 186', '#8fe6ff', 2, 0.7),
    paired(
      100,
      solid(
        'M84 34 54 8 56 30 30 30 44 50 24 64 48 70 40 92 80 76z',
        '#e8603d',
        3,
        line('M82 50 54 10M80 54 32 31M78 60 26 64M78 68 42 90', INK, 1.1, 0.5),
      ),
    ),
    solid(whole('M100 60L72 62Q76 114 100 118'), SKIN, 4) +
      maw(whole('M100 68L78 68Q82 108 100 111'), teeth(86, 114, 112, 5, -9)) +
      rod('M100 90V116L94 126M100 116 106 126', TONGUE, 2.5),
    paired(100, inked('M80 70 85 98 92 74z', '#fff8dc', 0.8)),
    solid(whole('M100 20Q72 22 66 54Q70 76 100 80'), SKIN, 5, flat('M100 20 108 32 100 48 92 32z', '#1d6f62')),
    paired(100, glare(83, 49, 0.95, '#ffdf52') + line('M93 67 96 71', INK, 2.2)),
  ].join('');
}

/** For a creature that has no drawing: something horned in the dark. */
export function lurker(colour: string): string {
  return [
    paired(
      100,
      rod('M62 150C20 150 36 110 12 100M70 170C40 196 24 170 10 186', '#2f2440', 10) +
        solid('M72 56C44 48 40 26 50 8Q58 34 86 38z', BONE, 3),
    ),
    solid(
      whole('M100 30C52 30 44 80 48 120Q46 170 36 194L58 184L72 195L86 184L100 195'),
      '#2f2440',
      10,
      glow(100, 110, 70, colour, 0.35),
    ),
    paired(100, glare(79, 80, 1.3, colour) + ember(88, 56, 3, colour)),
    maw('M64 110Q100 126 136 110Q128 150 100 150T64 110z', teeth(62, 138, 112, 7, 20) + teeth(76, 124, 152, 4, -14)),
    place(160, 190, 0.3, flame(colour, colour)),
  ].join('');
}
