import { BLOOD, BONE, BRASS, GOLD, INK, IRON, LEATHER, WOOD } from '../../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid, star } from '../../../../art/pen.ts';
import { repeat } from '../../../../art/scatter.ts';
import { linear, radial } from '../../../../art/svg.ts';
import { crown, gem, shield, sword } from '../arms.ts';
import { ARCANE, claw, ember, flame, FROST, glare, maw, skull, teeth, VENOM, whole } from '../shapes.ts';

// Every creature stands in a square of 200, with its feet at 194.

function ribs(): string {
  return (
    rod('M100 84V134', BONE, 5) +
    paired(100, rod('M99 94Q76 90 80 104M99 105Q80 103 84 115M99 116Q86 115 89 123', BONE, 3.5))
  );
}

export function skeleton(): string {
  return [
    paired(
      100,
      rod('M91 140 80 162 85 186', BONE, 5.5) +
        solid(oval(80, 162, 5), BONE, 1.5) +
        solid('M90 184V193H68Q72 184 90 184z', BONE, 2),
    ),
    ribs() +
      solid(
        'M80 128H120L124 152 113 147 106 160 98 149 88 157 85 146 76 150z',
        '#5d3a52',
        4,
        line('M78 132H122', LEATHER, 7),
      ),
    rod('M100 88H74L58 110 42 98M100 88H126L140 114', BONE, 5),
    place(36, 64, 1.05, sword('#b08d72'), -10) + solid(oval(42, 98, 6.5), BONE, 2),
    place(146, 124, 0.72, shield(WOOD, line('M-12-40V40M12-40V40', INK, 1.5, 0.5) + inked(oval(0, -2, 8), IRON)), 8),
    place(100, 54, 1.05, skull(VENOM), -6),
    solid('M70 44C66 10 126 4 127 38Q98 30 70 44z', IRON, 4, line('M96 14 99 36', BRASS, 4)),
  ].join('');
}

export function lich(): string {
  const ROBE = '#43245e';
  return [
    paired(100, solid('M92 80 52 26 56 52 36 44 50 72 34 74 66 96z', '#7a1f3a', 4)),
    solid(
      whole('M100 72Q60 72 54 100Q52 150 30 190L48 184L56 195L72 185L86 196L100 188'),
      ROBE,
      9,
      flat('M84 80H116L124 200H76z', '#1d0f2c') +
        paired(100, line('M83 80 75 196', GOLD, 4) + line('M64 120Q62 160 52 186', INK, 1.5, 0.4)),
    ),
    glow(100, 110, 30, VENOM) + ribs() + place(100, 136, 0.3, gem(VENOM)),
    rod('M168 194V52', '#3a2a30', 5) + place(168, 44, 0.62, flame('#2fae4e', VENOM)) + place(168, 46, 0.42, skull()),
    paired(100, solid('M62 88Q44 100 32 104L34 146Q54 134 68 116z', ROBE, 4, line('M33 104 35 146', GOLD, 5))),
    place(166, 114, 0.7, claw(BONE), -80) +
      place(26, 110, 0.75, claw(BONE), 160) +
      place(22, 86, 0.5, flame('#2fae4e', VENOM)),
    paired(100, solid('M84 80Q60 68 48 92Q68 100 84 90z', GOLD, 3, flat(oval(66, 86, 3), BLOOD))),
    place(100, 56, 0.92, skull(VENOM)) + place(100, 25, 0.66, crown(GOLD, VENOM)),
  ].join('');
}

/** A fallen adventurer in the Lich's service. `body` is the hero, in a square of 100. */
export function risen(body: string): string {
  return [
    glow(100, 100, 95, VENOM, 0.4),
    place(15, 14, 1.7, body + solid(oval(50, 52, 16, 17), '#2a3a2a', 1) + place(50, 51, 0.64, skull(VENOM, '#cfe0b4'))),
    solid('M8 194 20 176 42 180 56 168 80 178 102 170 124 179 148 168 162 180 182 176 192 194z', '#4a3d4c', 5),
    place(26, 180, 0.5, flame('#2fae4e', VENOM)) + place(176, 182, 0.4, flame('#2fae4e', VENOM)),
  ].join('');
}

export function hiveling(): string {
  const SHELL = '#e8a52a';
  const wing = 'M88 84C60 20 14 14 10 40Q16 76 88 92C40 86 22 104 32 116Q60 124 88 98z';
  return [
    paired(
      100,
      inked(wing, '#bfe3ea', 1.2) + line('M86 88 22 38M54 64 44 34M54 64 28 60M86 95 38 110', '#5f8c9c', 1.2),
    ),
    paired(100, rod('M86 104 58 128 64 154M88 114 72 144 80 166', '#3a2530', 4)),
    inked('M93 168H107L100 196z', BONE) +
      solid(
        whole('M100 108C66 110 68 160 100 176'),
        SHELL,
        7,
        line('M70 126Q100 140 130 126M70 146Q100 160 130 146M80 164Q100 174 120 164', '#2d1b26', 8),
      ),
    solid(oval(100, 98, 22, 19), '#4d3040', 5),
    paired(
      100,
      rod('M92 46Q84 18 66 16', '#3a2530', 2.5) +
        ember(66, 16, 3.5, ARCANE) +
        solid('M86 78Q76 98 96 104Q90 92 96 84z', BONE, 2),
    ),
    solid(whole('M100 40C62 40 68 78 100 90'), SHELL, 5),
    paired(100, solid('M72 48Q92 52 95 72Q72 78 72 48z', '#7a35c9', 2.5) + glint(81, 60, 6)) +
      ember(100, 50, 3, ARCANE),
  ].join('');
}

export function thantigist(): string {
  const mask = (mouth: string): string =>
    solid(whole('M0-26C-26-28-24 14 0 28', 0), '#f5ead8', 3) +
    paired(0, flat('M-15-8Q-8-12-3-3Q-11 0-15-8z', INK)) +
    flat(mouth, INK);
  const ROBE = '#1f6a78';
  return [
    paired(
      100,
      line('M34 96V128M20 92 26 128', FROST, 1, 0.8) +
        rod('M74 92 48 72 30 82', '#8fb6c4', 5) +
        place(26, 84, 0.7, claw('#8fb6c4'), 20),
    ),
    place(30, 146, 0.85, mask('M-10 8Q0 24 10 8Q0 14-10 8z'), -14) +
      place(170, 146, 0.85, mask('M-10 18Q0 2 10 18Q0 12-10 18z'), 14),
    solid(
      'M100 66Q66 70 64 104Q64 140 84 160Q92 178 70 194Q116 190 122 160Q138 136 136 104Q134 70 100 66z',
      ROBE,
      9,
      line('M100 118q-8 0-6 8t14 2-8-20-20 18 22 20', FROST, 2.5, 0.8),
    ),
    solid(whole('M100 4Q84 22 70 34Q56 62 70 86L100 106'), '#2b8896', 6),
    inked(whole('M100 28Q74 40 76 66Q82 86 100 94'), '#0c1420'),
    place(
      100,
      62,
      0.95,
      mask('M-5 12H5V15H-5z') +
        flat('M0-26C26-28 24 14 0 28z', '#2a1745', 0.85) +
        ember(-9, -5, 2, FROST) +
        ember(9, -5, 2, '#ff7ac8'),
    ),
  ].join('');
}

export function ragnarok(): string {
  const ROCK = '#3d2a30';
  const lava = (d: string): string => line(d, '#f2561d', 5) + line(d, '#ffd45e', 1.8);
  return [
    place(100, 76, 1.15, flame()) + paired(100, place(52, 84, 0.7, flame(), -18)),
    paired(100, solid('M94 146H64L58 178 46 194H90z', ROCK, 6, lava('M74 152 80 168 70 182'))),
    solid(
      whole('M100 62L52 72L54 112L72 156L100 162'),
      ROCK,
      9,
      glow(100, 112, 40, '#f2561d', 0.9) +
        lava('M100 92 92 110 102 124 96 150M92 110 70 104 62 88M102 124 124 116 136 94M102 124 118 142'),
    ),
    paired(
      100,
      solid('M60 70 30 72 12 108 10 140 40 142 42 112 60 102z', ROCK, 6, lava('M36 80 28 104 32 122')) +
        solid('M6 134H44L48 160 36 170H12L3 158z', '#52363a', 5, lava('M16 152V168M27 152V168M38 152V166')),
    ),
    paired(
      100,
      solid('M82 54C50 56 40 30 52 6Q58 34 86 36z', '#e6d2b0', 4, line('M52 34 62 30M60 48 68 36', INK, 1.2, 0.4)),
    ),
    solid(whole('M100 32L78 38L74 66L86 90L100 94'), '#52363a', 5),
    paired(100, glare(87, 56, 0.9, '#ffd45e')) +
      maw('M84 72 100 69 116 72 110 86H90z', teeth(84, 116, 68, 5, 9), '#ff8a2a'),
  ].join('');
}

export function magus(): string {
  const ROBE = '#3451b5';
  const SKIN = '#a9b8d8';
  return [
    solid(
      whole('M100 76Q72 76 70 104L54 192L100 196'),
      ROBE,
      9,
      flat('M90 80H110L116 200H84z', '#e9dcc0') +
        line('M54 184H146', GOLD, 5) +
        line('M100 140l6 8-6 8-6-8zM94 166h12M100 162v12', ROBE, 2),
    ),
    paired(
      100,
      solid('M78 84 42 92 36 132Q62 128 76 112z', ROBE, 5, line('M43 92 37 132', GOLD, 6)) +
        glow(30, 88, 26, FROST) +
        place(32, 98, 0.7, claw(SKIN), 160) +
        place(26, 62, 1, line(star(4, 11, 4), FROST, 2)),
    ),
    paired(100, solid('M96 92 62 48Q60 78 76 92z', GOLD, 3)),
    solid(whole('M100 36C76 36 78 70 88 80L100 86'), SKIN, 4),
    solid(whole('M100 70L86 72Q88 100 100 122'), '#232038', 3) + line('M94 77Q100 74 106 77', '#e9dcc0', 1.6),
    paired(100, glare(90, 57, 0.62, FROST)) + line('M100 58 97 68H102', INK, 1.3),
    solid(whole('M100 2Q78 16 78 48L100 43'), ROBE, 4, line('M76 45 100 40 124 45M100 4V40', GOLD, 4)) +
      place(100, 28, 0.26, gem(FROST)),
  ].join('');
}

/** A dome of force, to lay over a creature. */
export function barrier(): string {
  const dome = 'M12 190A98 98 0 0 1 4 110A96 104 0 0 1 196 110A98 98 0 0 1 188 190Q100 204 12 190z';
  const cell = (index: number): string =>
    place(100, 108, 1, line('M0-94 13-87V-73L0-66-13-73V-87z', FROST, 1.2, 0.55), index * 22 - 110);
  return (
    flat(dome, radial([0.55, FROST, 0.04], [1, FROST, 0.5])) +
    line(dome, linear([0, '#fff'], [1, FROST]), 2.5) +
    repeat(11, cell) +
    glint(44, 40, 16)
  );
}
