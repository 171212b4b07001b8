import { BLOOD, BONE, BRASS, GOLD, INK, IRON, LEATHER, ROPE, STEEL } from '../../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid } from '../../../../art/pen.ts';
import { coin } from '../../../../art/props.ts';
import { axe, club } from '../arms.ts';
import { claw, ember, eyeball, FROST, glare, maw, skull, teeth, whole } from '../shapes.ts';

function knuckles(x: number, y: number, skin: string): string {
  return place(
    x,
    y,
    1,
    solid('M-13-9Q0-16 13-9Q17 2 12 11H-12Q-17 2-13-9z', skin, 3) + line('M-6 2V11M1 2V11M8 2V10', INK, 1.2, 0.7),
  );
}

export function ogre(): string {
  const SKIN = '#d9a35e';
  return [
    place(33, 58, 1.2, club(), -8),
    paired(104, solid('M98 156H68L66 182Q52 186 54 194H96z', SKIN, 5, line('M62 188V194M70 188V194', INK, 1.2))),
    rod('M70 80 46 116 38 104M140 80 170 108 168 134', SKIN, 21),
    solid(
      whole('M104 56Q66 54 62 88Q42 124 62 156L104 168', 104),
      SKIN,
      10,
      line('M74 98Q88 106 100 98M134 98Q120 106 108 98M101 132q3 4 6 0', INK, 1.5, 0.5) +
        line('M132 58 60 140', LEATHER, 8),
    ),
    solid(
      'M56 144Q104 160 152 144L148 168 132 164 122 180 106 170 90 180 80 165 60 170z',
      '#7a4a34',
      4,
      flat(oval(80, 158, 5, 3) + oval(126, 164, 5, 3), INK, 0.35),
    ) + place(104, 155, 0.34, skull()),
    knuckles(39, 104, SKIN) + knuckles(168, 142, SKIN),
    solid('M100 22Q90 4 104 4Q102 10 114 6Q116 16 108 22z', '#3a2530', 2) +
      paired(104, solid(oval(74, 46, 6, 8), SKIN, 2)),
    solid(whole('M104 18C82 18 78 34 77 48Q62 84 104 86', 104), SKIN, 5),
    eyeball(93, 43, 6.5, '#a33') + eyeball(115, 44, 4.5, '#a33') + line('M83 32 101 39 107 40 124 35', INK, 4),
    maw('M84 66Q104 58 124 66Q120 76 104 75T84 66z', teeth(92, 116, 77, 4, -7)) +
      paired(104, inked('M84 72 82 53 93 70z', BONE, 1)),
    solid(oval(104, 53, 8, 5.5), '#d9824e', 2),
  ].join('');
}

export function troll(): string {
  const SKIN = '#5fa08a';
  const MOSS = '#86b83a';
  const toadstool =
    rod('M0 0V-10', BONE, 4) + solid('M-11-9Q0-26 11-9z', BLOOD, 2, flat(oval(-3, -14, 2) + oval(4, -12, 1.4), BONE));
  return [
    paired(100, rod('M86 146 68 164 78 186', SKIN, 14) + solid('M88 182V194H56Q60 182 88 182z', SKIN, 3)),
    solid(
      whole('M100 22C54 20 44 62 60 100Q62 150 100 158'),
      SKIN,
      10,
      flat(oval(100, 132, 22, 24), '#a9cfa8') + line('M112 122 126 138M113 131 120 126M118 137 125 132', '#d9485f', 2),
    ),
    paired(100, rod('M58 62 24 108 26 158', SKIN, 17) + place(26, 166, 1.15, claw(SKIN))),
    solid('M44 66Q48 20 100 18T156 66L144 56 138 68 126 48H74L62 68 56 56z', MOSS, 4),
    place(68, 30, 1, toadstool, -24) + place(128, 25, 0.7, toadstool, 14) + place(141, 34, 0.95, toadstool, 34),
    paired(100, solid('M78 64Q60 62 46 86Q68 90 80 82z', SKIN, 3, flat('M76 70Q64 70 56 82Q68 82 76 78z', '#c98a8a'))),
    solid(whole('M100 42C74 42 72 70 72 88Q74 116 100 118'), '#74b59b', 5),
    paired(100, glare(87, 66, 0.8, '#ffdf52')),
    maw('M78 94Q100 102 122 94Q118 111 100 111T78 94z', teeth(84, 116, 112, 5, -8)) +
      paired(100, inked('M80 104Q70 92 75 80Q80 92 89 101z', BONE, 1)),
    solid('M97 66H103Q116 96 100 100Q84 96 97 66z', '#8cc4a0', 2.5, flat(oval(104, 88, 2), '#3f7562')),
  ].join('');
}

export function minotaur(): string {
  const FUR = '#8a4a32';
  return [
    place(165, 78, 1.05, axe(), 4) + rod('M162 120 158 190', '#a8672f', 6),
    paired(
      96,
      rod('M82 140 66 162 74 180', '#5e3024', 18) + solid('M62 180H86L90 194H76L74 188 72 194H58z', '#2d2028', 2),
    ),
    rod('M60 82 30 108 34 132M132 82 146 116 160 118', FUR, 20),
    solid(
      whole('M96 54Q56 54 48 78Q52 106 70 140L96 146', 96),
      FUR,
      9,
      line('M64 100Q82 110 96 100Q110 110 128 100M96 100V134M82 118H110M84 128H108', INK, 1.5, 0.45),
    ),
    solid('M66 134H126L116 150 112 176 96 168 80 176 76 150z', '#a3282e', 4, line('M64 138H128', BRASS, 8)),
    line('M22 122 45 118', IRON, 9) + knuckles(35, 140, FUR) + knuckles(161, 118, FUR),
    paired(
      96,
      solid('M78 42C44 50 24 32 36 4Q42 30 80 26z', BONE, 4) + solid('M76 46Q62 42 54 52Q66 60 78 56z', FUR, 2),
    ),
    solid(whole('M96 20Q72 20 72 46L80 80L96 86', 96), '#6e3828', 5) +
      solid('M80 24Q96 8 112 24L106 36 100 30 96 40 91 30 86 36z', '#2d2028', 2),
    paired(96, glare(85, 49, 0.75, '#ff5a3c')),
    solid(whole('M96 60Q76 62 77 78Q80 92 96 92', 96), '#c98a6c', 3) +
      paired(96, flat(oval(88, 73, 3.4, 4.4), INK) + line('M74 80q-10 2-12 10M72 74q-10-2-14 4', '#fff', 2.5, 0.6)),
    line('M89 76A10 10 0 1 0 103 76', INK, 6) + line('M89 76A10 10 0 1 0 103 76', GOLD, 3),
  ].join('');
}

export function golem(): string {
  const ROCK = '#8f93a3';
  const cracks = (d: string): string => line(d, INK, 1.4, 0.5);
  return [
    paired(
      100,
      solid('M94 138H66L60 170H92z', '#6f7386', 5) +
        solid('M56 166H94V194H48z', ROCK, 6, cracks('M66 194 68 182 62 176')),
    ),
    solid('M72 112H128L132 146H68z', '#6f7386', 6),
    solid(
      whole('M100 44L52 48L46 78L66 124L100 130'),
      ROCK,
      9,
      cracks('M60 52 68 68 62 80M136 112 124 104 126 94') +
        glow(100, 92, 36, FROST) +
        line('M100 74 116 92 100 112 84 92zM100 86V100', '#e6fbff', 3.5),
    ),
    paired(
      100,
      solid('M22 80H46L42 116H20z', '#6f7386', 5) +
        solid(
          'M12 110 44 108 52 152 40 168H12L4 152z',
          ROCK,
          7,
          cracks('M16 152V168M27 152V168M38 152V168') + line('M18 124H36M27 118V136', FROST, 2.5),
        ) +
        solid(
          'M26 40 56 36 62 70 48 86 16 82 12 58z',
          '#a3a7b6',
          7,
          flat('M10 30H64L56 46 44 44 38 54 28 48 12 60z', '#6fa33a'),
        ),
    ),
    solid('M82 16 116 14 123 28 120 62 100 67 80 62 77 28z', '#a3a7b6', 6, cracks('M106 14 102 24 107 30')),
    flat('M80 35H120V47H80z', '#1c2230') + paired(100, ember(90, 41, 3.4, FROST)) + line('M88 57H112', INK, 2.5),
  ].join('');
}

export function goldGoblin(): string {
  const SKIN = '#9cc23c';
  return [
    glow(66, 76, 74, GOLD, 0.45),
    place(20, 150, 0.6, coin(), 20) + place(34, 176, 0.5, coin()) + place(12, 186, 0.55, coin(), -30),
    solid(
      'M106 70C96 20 26 14 14 72S70 150 106 96z',
      '#c2955a',
      10,
      inked('M30 104 42 96 52 112 38 122z', GOLD, 1) +
        inked('M50 44 68 40 72 58 54 62z', LEATHER, 0.8) +
        line('M100 78Q80 66 70 70M100 88Q84 92 74 104', INK, 1.4, 0.4),
    ),
    rod('M106 146 86 166 64 158M120 146 144 160 140 184', SKIN, 8),
    solid('M68 152 60 150Q48 166 56 180Q60 166 70 164z', LEATHER, 2) +
      solid('M134 182V194H158Q170 190 170 178Q160 186 146 181z', LEATHER, 2),
    solid('M112 96 142 104 132 152 122 147 115 157 107 147 96 150z', '#b0344a', 5, line('M96 136 138 141', ROPE, 3)),
    rod('M122 110 100 112 104 86M138 112 160 128 178 116', SKIN, 7) +
      solid(oval(104, 84, 7), SKIN, 2) +
      place(183, 103, 0.8, coin()) +
      solid(oval(180, 115, 6), SKIN, 2),
    paired(
      140,
      solid('M120 66Q106 50 88 46Q94 76 120 82z', SKIN, 2.5, flat('M118 72Q106 58 96 54Q102 72 118 78z', '#d9826a')),
    ),
    solid(whole('M140 46C114 46 114 70 114 82Q124 104 140 108', 140), SKIN, 4),
    solid('M116 58Q124 24 158 28Q174 32 176 44Q164 38 160 44L165 58Q140 50 116 58z', '#b0344a', 3) +
      solid(oval(177, 47, 4.5), GOLD, 1.5),
    paired(140, glare(129, 69, 0.8, '#ffdf52')),
    maw('M121 85Q140 94 160 83Q154 101 140 101T121 85z', teeth(120, 160, 86, 6, 11)) +
      flat('M140 90 143 97 147 89z', GOLD),
    solid('M138 72Q150 76 160 84Q146 88 136 84z', '#b4cf4c', 1.5) + glint(46, 108, 10),
  ].join('');
}

export function mirrorKnight(): string {
  const PLATE = '#cfdcec';
  const sheen = line('M20 130 130 10M34 136 144 16', '#fff', 5, 0.55);
  const glass = line('M112 150 176 86M116 168 184 100', '#fff', 7, 0.7);
  return [
    solid('M62 66H132L150 188 120 180 96 190 70 180 44 188z', '#31508f', 8),
    paired(94, solid('M90 132H68L68 180 56 194H88z', PLATE, 5) + solid('M78 150 90 160 78 170 66 160z', STEEL, 2)),
    solid(
      whole('M94 60L62 66L70 116L62 142L94 148', 94),
      PLATE,
      8,
      sheen + line('M94 62V116M66 130H122', INK, 1.4, 0.5) + line('M66 117H122', IRON, 6),
    ),
    rod('M58 80 42 108 30 104', STEEL, 12) +
      solid('M26 6 34 20 33 92H21L19 20z', '#e9fbff', 3, line('M26 20V90', FROST, 2)) +
      rod('M12 94H42M27 96V120', GOLD, 4.5) +
      solid(oval(28, 106, 8), PLATE, 2),
    paired(94, solid('M74 62Q52 52 36 58Q44 66 42 86Q64 90 74 76z', PLATE, 4)),
    paired(94, solid('M78 36 58 6Q74 10 84 24z', FROST, 2)) +
      solid(whole('M94 10Q74 18 74 36L77 60L94 72', 94), PLATE, 5, line('M94 10V72', INK, 1.2, 0.4)),
    flat('M77 36 94 41 111 36V44L98 48V62H90V48L77 44z', '#101a30') + paired(94, ember(85, 42, 1.8, FROST)),
    solid(oval(148, 128, 38, 52), GOLD, 4) +
      solid(oval(148, 128, 30, 44), '#8fd0f0', 6, glass) +
      glint(132, 98, 16) +
      inked('M148 66 156 78 148 86 140 78z', FROST),
  ].join('');
}
