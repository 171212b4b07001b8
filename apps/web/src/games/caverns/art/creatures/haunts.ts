import { BLOOD, GOLD, INK, IRON, STEEL } from '../../../../art/palette.ts';
import { flat, glint, glow, inked, line, oval, paired, place, rod, solid } from '../../../../art/pen.ts';
import { repeat } from '../../../../art/scatter.ts';
import { linear } from '../../../../art/svg.ts';
import { claw, ember, flame, FROST, glare, maw, teeth, VENOM, whole } from '../shapes.ts';

export function wisp(): string {
  const MARSH = '#5ff0c8';
  const body =
    'M100 164C50 164 44 112 64 78Q68 94 76 94Q70 48 108 14Q102 50 124 68Q132 62 132 48C164 92 158 164 100 164z';
  const reed = (x: number, lean: number): string =>
    place(x, 194, 1, rod('M0 0V-44', '#4a7a3a', 2) + rod('M0-30V-42', '#6b3d24', 5), lean);
  return [
    flat(oval(100, 188, 62, 7), MARSH, 0.3) +
      reed(34, -10) +
      reed(46, 4) +
      reed(162, 10) +
      glow(100, 112, 88, MARSH, 0.8),
    inked(body, linear([0, '#3aa8e8'], [0.6, MARSH], [1, '#d9fff0']), 1.6) +
      place(30, 48, 0.7, flat(body, '#fff', 0.7)),
    paired(100, flat('M74 110Q90 110 94 126Q76 132 74 110z', '#10384a') + flat(oval(86, 120, 2.4), '#fff')),
    flat('M82 138 91 143 96 139 101 144 107 139 111 143 120 135Q112 156 100 154T82 138z', '#10384a'),
    place(30, 92, 0.4, flame('#3aa8e8', MARSH), -14) +
      place(172, 122, 0.32, flame('#3aa8e8', MARSH), 14) +
      glint(156, 36, 8) +
      glint(50, 44, 6),
  ].join('');
}

export function gorgon(): string {
  const SKIN = '#9ccf9a';
  const SNAKE = '#3f8f4a';
  const snake = (index: number): string =>
    place(
      100,
      56,
      1,
      rod('M0-14C-12-24 10-30 0-42', SNAKE, 6) +
        solid('M0-54Q10-44 0-38Q-10-44 0-54z', '#6fbf4a', 1.5) +
        flat(oval(-2, -46, 1.1) + oval(2, -46, 1.1), BLOOD),
      index * 32 - 128,
    );
  const coil = (d: string, width: number): string => rod(d, SNAKE, width) + line(d, '#d9e8a0', width / 4, 0.5);
  return [
    coil('M140 178Q190 176 176 140Q170 126 184 116', 11) +
      coil('M54 178Q100 188 146 178', 26) +
      coil('M100 126C96 150 140 150 128 162Q100 172 66 158', 26),
    repeat(9, snake),
    paired(
      100,
      rod('M80 96 56 120 36 104', SKIN, 8) + line('M64 106 72 114', GOLD, 4) + place(33, 100, 0.65, claw(SKIN), 150),
    ),
    solid(
      whole('M100 78L92 86L76 92L86 134L100 142'),
      SKIN,
      5,
      inked('M74 102Q100 94 126 102L116 122H84z', '#6a3fa0', 1) +
        line('M82 134Q100 142 118 134', GOLD, 6) +
        line('M88 88Q100 100 112 88', GOLD, 3),
    ),
    solid(whole('M100 32C74 32 78 60 82 70Q90 84 100 87'), SKIN, 4),
    solid('M78 46 84 34 92 38 100 26 108 38 116 34 122 46Q100 38 78 46z', GOLD, 2) + flat(oval(100, 36, 2.4), BLOOD),
    paired(100, glow(90, 57, 18, '#fff3b0') + glare(90, 57, 0.72, '#fff3b0')) + line('M98 67H102', INK, 1.4),
    maw('M91 73Q100 76 109 73Q100 86 91 73z', 'M92 72 95 80 97 72zM103 72 105 80 108 72z'),
  ].join('');
}

export function vampire(): string {
  const SKIN = '#e4dcec';
  const COAT = '#2a2038';
  return [
    solid(
      whole('M100 74L52 76L14 50Q0 100 6 150Q24 136 32 170Q50 152 62 188Q80 174 100 186'),
      '#a31f38',
      8,
      paired(100, line('M14 52 32 168M40 72 62 186', INK, 1.5, 0.45)),
    ),
    paired(
      100,
      solid('M98 136H82L84 184 72 194H96z', COAT, 3) +
        rod('M80 90 48 84 22 60', COAT, 11) +
        place(18, 54, 0.62, claw(SKIN), 150),
    ),
    solid(
      whole('M100 78L74 84L82 124L72 160L100 142'),
      COAT,
      5,
      flat('M88 80H112L106 136H94z', '#7a1f3a') +
        flat('M90 80H110L100 112z', '#fff') +
        flat(oval(100, 120, 1.8) + oval(100, 129, 1.8), GOLD),
    ),
    paired(
      100,
      solid('M98 88 56 34Q58 70 76 88z', COAT, 3, flat('M94 84 62 44Q66 70 80 84z', BLOOD)) +
        solid('M82 48 68 32Q68 56 82 62z', SKIN, 2),
    ),
    solid(
      whole('M100 18C76 18 76 50 81 64Q90 82 100 86'),
      SKIN,
      4,
      inked(whole('M100 10L72 14L76 50Q82 30 90 30L100 44'), '#1f1828', 0.5) + line('M112 20 116 28', '#fff', 2.5, 0.7),
    ),
    paired(100, glare(90, 52, 0.66, '#ff4a4a')) + line('M100 54 98 62H102', INK, 1.2),
    maw('M88 66Q100 71 113 65Q108 79 100 79T88 66z', 'M86 64H114V69L109 70 107 78 104 71H96L93 78 91 70 86 69z') +
      line('M107 78V85', BLOOD, 2) +
      inked(oval(100, 92, 4), BLOOD, 1),
  ].join('');
}

export function penitent(): string {
  const SHROUD = '#b9c8e0';
  const link = (index: number): string => oval(index * 9, 0, 6, index % 2 ? 1 : 3.6);
  const chain = (x: number, y: number, links: number, degrees: number): string =>
    place(x, y, 1, line(repeat(links, link), INK, 5) + line(repeat(links, link), STEEL, 2), degrees);
  return [
    glow(100, 92, 90, FROST, 0.35),
    solid(
      'M100 12C66 14 62 50 62 72Q40 96 52 132L46 172 66 156 72 186 90 164 104 190 116 162 136 180 136 152 154 164 148 128Q160 96 138 72C138 50 134 14 100 12z',
      SHROUD,
      9,
      line('M72 120 68 154M128 120 132 152M100 136V168', INK, 1.4, 0.3),
    ),
    inked(whole('M100 28Q74 34 76 66Q80 88 100 92'), '#141c30'),
    paired(100, flat('M82 58 96 50Q96 64 88 64z', FROST) + line('M87 66V78', FROST, 2, 0.7) + glow(89, 58, 12, FROST)) +
      flat('M94 84Q100 64 106 84z', FROST, 0.55),
    chain(56, 92, 11, 24) + chain(144, 92, 11, 156),
    paired(
      100,
      rod('M62 100 74 130 92 120', SHROUD, 11) +
        solid('M100 94Q88 104 88 122H100z', '#e4ecf8', 2) +
        rod('M84 118 90 130', IRON, 5),
    ),
    chain(86, 132, 8, 138) + chain(114, 132, 8, 42) + paired(100, solid(oval(28, 180, 14), IRON, 4)),
  ].join('');
}

/** An unmarked grave, for a seat whose adventurer has fallen. It stands in a square of 100. */
export function grave(): string {
  const cross = line('M50 42V72M40 52H60', INK, 4, 0.55) + line('M66 28 60 38 66 44', INK, 1.2, 0.6);
  return (
    solid('M26 96V44C26 14 74 14 74 44V96z', '#8f8a9c', 6, cross) +
    solid('M12 100Q24 84 50 86T88 100z', '#4a3d4c', 3) +
    inked(teeth(16, 34, 94, 3, -10), '#5f8f3a', 0.8) +
    ember(80, 70, 2, VENOM)
  );
}
