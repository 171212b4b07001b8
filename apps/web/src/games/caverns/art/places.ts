import { BLOOD, BONE, BRASS, GOLD, INK, IRON, LEATHER, LIGHT, ROPE, STEEL, WOOD } from '../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid } from '../../../art/pen.ts';
import { lantern } from '../../../art/props.ts';
import { repeat } from '../../../art/scatter.ts';
import { linear } from '../../../art/svg.ts';
import { crown, dagger, heart, shield, sword } from './arms.ts';
import { flame, FROST, skull, teeth, whole } from './shapes.ts';

// What stands in the hall when no creature does, in the same square of 200.

const ROCK = '#7d7086';

function candle(x: number, y: number, height: number): string {
  return place(x, y, 1, solid(`M-4 0V${-height}H4V0z`, BONE, 2) + place(0, -height - 1, 0.22, flame()));
}

function pendulumHall(): string {
  const blade = (length: number): string =>
    rod(`M0 0V${length}`, IRON, 4) +
    place(
      0,
      length,
      1,
      solid(
        'M-38-12Q0 6 38-12Q30 26 0 28T-38-12z',
        STEEL,
        4,
        line('M-38-12Q-30 26 0 28T38-12', '#fff', 7, 0.7) + flat('M10 28Q14 12 20 20T34 4V30z', BLOOD),
      ) + solid(oval(0, 0, 6), BRASS, 2),
    );
  return [
    inked(teeth(10, 190, 192, 12, -20), STEEL, 1.2) + solid('M4 188H196V196H4z', ROCK, 2),
    place(76, 14, 0.8, blade(92), 28) +
      place(124, 14, 0.8, blade(100), -26) +
      line('M40 132Q66 154 96 152', LIGHT, 2.5, 0.6) +
      place(100, 14, 1, blade(116), -8),
    solid('M26 4H174V20H26z', WOOD, 4, flat(oval(76, 12, 3) + oval(100, 12, 3) + oval(124, 12, 3), INK)),
  ].join('');
}

function ropeBridge(): string {
  const plank = (index: number): string => {
    const [y, reach] = [92 + index * 6 + index * index * 0.85, 14 + index * 3.4 + index * index * 0.3];
    const right = index === 5 ? -6 : reach;
    return index === 3 ? '' : solid(`M${100 - reach} ${y}H${100 + right}l2 ${3 + index}H${98 - reach}z`, WOOD, 1.5);
  };
  return [
    inked('M4 196 10 120 40 92H160L190 120 196 196z', linear([0, '#0c0710'], [0.6, '#3a1020'], [1, '#e8501d'])) +
      solid('M36 94 50 80H150L164 94 130 100H70z', ROCK, 3),
    paired(100, line('M88 92Q80 150 46 192', ROPE, 2)) + repeat(8, plank),
    paired(
      100,
      rod('M82 90V60', WOOD, 4) +
        line('M74 92 82 116M60 112 72 148M44 120 58 174', ROPE, 1.4) +
        rod('M82 64Q70 122 26 122', ROPE, 2.5) +
        solid('M0 196V176L34 180 52 196z', ROCK, 3) +
        rod('M26 186V114', WOOD, 9) +
        line('M20 122H32M20 127H32', ROPE, 2.5),
    ),
    place(174, 96, 0.4, skull()),
  ].join('');
}

function championsDoor(): string {
  const leaves = whole('M100 30Q46 40 46 96L46 186');
  const studs = repeat(4, (row) => oval(56, 104 + row * 23, 2.4) + oval(90, 140 + row * 12, 1.8));
  return [
    solid(
      whole('M100 10Q28 22 28 96L28 190'),
      ROCK,
      7,
      paired(100, line('M28 100H46M28 130H46M28 160H46M36 60 54 68M62 26 72 42', INK, 1.5, 0.6)),
    ),
    solid(leaves, '#8f2f38', 6, paired(100, line('M46 116H100M46 162H100', BRASS, 6) + flat(studs, GOLD))) +
      line('M100 32V186', LIGHT, 2.5) +
      glow(100, 186, 14, GOLD),
    place(100, 104, 0.9, sword(), 42) +
      place(100, 104, 0.9, sword(), -42) +
      place(100, 108, 0.62, shield('#31508f', inked('M0-20 14 0 0 22-14 0z', GOLD))) +
      place(100, 62, 0.5, crown()),
    solid('M16 184H184L192 196H8z', ROCK, 3) + glint(122, 50, 9),
  ].join('');
}

function shrine(): string {
  const MARBLE = '#dcd8e4';
  return [
    glow(100, 76, 76, LIGHT, 0.7) + line(oval(100, 36, 22), GOLD, 3),
    paired(
      100,
      solid(
        'M88 70C70 30 40 22 20 20Q20 44 32 52L26 56Q34 74 48 76L44 82Q60 98 86 96z',
        '#b9b4cc',
        4,
        line('M80 74 34 50M80 84 50 76', INK, 1.1, 0.4),
      ),
    ),
    solid(whole('M100 52L82 60L72 152'), MARBLE, 6, line('M92 90 88 150M108 90 112 150', INK, 1.2, 0.3)) +
      solid(whole('M100 22Q82 24 84 58L100 64'), '#b9b4cc', 3) +
      solid(oval(100, 43, 9, 11), MARBLE, 2) +
      paired(100, line('M93 43q2 2 4 0', INK, 1.1)),
    paired(100, rod('M84 68 70 104 46 112', MARBLE, 8) + solid('M24 110H60Q56 122 42 122T24 110z', BRASS, 2)) +
      place(42, 96, 0.36, heart()) +
      place(158, 98, 0.4, crown()),
    solid('M58 150H142L136 162V180H64V162z', ROCK, 5, line('M86 170H114', FROST, 3)) +
      solid('M40 180H160V195H40z', ROCK, 4) +
      candle(50, 180, 16) +
      candle(150, 180, 22) +
      candle(26, 195, 14) +
      candle(174, 195, 12),
  ].join('');
}

function bloodAltar(): string {
  return [
    glow(100, 90, 88, BLOOD, 0.6) + paired(100, solid('M44 124C12 104 12 60 34 34Q30 84 64 112z', BONE, 4)),
    solid('M48 130H152L146 182H54z', '#4f4458', 7) + place(100, 158, 0.62, skull('#ff4a4a', '#a79aa8')),
    solid('M26 116H174L166 136H34z', ROCK, 4) + solid('M30 180H170L178 195H22z', ROCK, 4),
    inked('M60 116H142Q140 126 136 128V156Q132 162 128 156V130Q100 126 76 130V144Q72 150 68 144V126z', '#b81f2e', 1),
    solid('M70 80H130Q128 100 105 104V110L116 117H84L95 110V104Q72 100 70 80z', GOLD, 4) +
      inked(oval(100, 80, 29, 5), '#b81f2e', 1),
    place(100, 34, 0.72, dagger(), 180) +
      inked('M98 66Q92 76 98 76T98 66z', BLOOD, 0.8) +
      candle(46, 116, 18) +
      candle(154, 116, 24),
  ].join('');
}

function camp(): string {
  const stones = repeat(6, (index) => solid(oval(60 + index * 16, 186 + (index % 5 ? 3 : 0), 9, 6), ROCK, 2.5));
  return [
    solid('M2 190Q0 166 18 166H40Q48 178 40 190z', '#31508f', 4, line('M16 166V190M30 166V190', LEATHER, 3)),
    place(178, 150, 0.85, sword(), 172) + place(168, 172, 0.52, shield('#a3282e'), 10),
    rod('M52 186 104 58M148 186 96 58', WOOD, 4) + line('M100 68V96', IRON, 2),
    rod('M70 182 128 168M130 182 72 168', LEATHER, 9) +
      place(100, 178, 0.85, flame()) +
      place(82, 180, 0.45, flame(), -16) +
      place(119, 180, 0.5, flame(), 16),
    line('M82 110Q100 80 118 110', IRON, 2) +
      solid('M78 108H122Q130 136 100 138T78 108z', '#3a3644', 4) +
      inked(oval(100, 108, 22, 4), '#d9a03d', 1) +
      stones,
  ].join('');
}

function crossroads(): string {
  const board = (y: number, degrees: number): string =>
    place(
      100,
      y,
      1,
      solid('M-14-12H56L72 0 56 12H-14L-9 0z', WOOD, 3, line('M8-3H46M8 4H34', INK, 2, 0.5)) + flat(oval(0, 0, 2), INK),
      degrees,
    );
  return [
    rod('M100 188V24', LEATHER, 10) + board(48, -8) + board(82, 186) + board(116, 6),
    line('M44 88V106', IRON, 2) + place(44, 128, 1, lantern()),
    solid('M62 195 74 178 96 172 124 178 140 195z', ROCK, 4) + place(146, 182, 0.42, skull(), 12),
  ].join('');
}

export const PLACES: ReadonlyMap<string, () => string> = new Map([
  ['pendulum-hall', pendulumHall],
  ['rope-bridge', ropeBridge],
  ['champions-door', championsDoor],
  ['shrine', shrine],
  ['blood-altar', bloodAltar],
  ['camp', camp],
  ['crossroads', crossroads],
]);
