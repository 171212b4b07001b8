import { BONE, BRASS, INK, IRON, LEATHER, STEEL } from '../../../art/palette.ts';
import { flat, inked, line, oval, paired, place, rod, solid } from '../../../art/pen.ts';
import { nugget } from '../../../art/props.ts';
import { repeat } from '../../../art/scatter.ts';
import { radial } from '../../../art/svg.ts';

export type Tool = 'pick' | 'lamp' | 'cart';

const HAFT = '#d08f48';

function pickHead(): string {
  const edge = line('M-40-16Q0-46 40-16', '#fff', 2, 0.7);
  return (
    solid('M-47-7Q-30-39 0-39T47-7Q24-23 0-22Q-24-23-47-7z', '#cdd6e0', 3.5, edge) +
    solid('M-8-43H8V-18H-8z', IRON, 2.5, flat(oval(0, -31, 2.4), BONE))
  );
}

function grip(): string {
  return line('M-6 30 6 26M-6 37 6 33M-6 44 6 40', LEATHER, 3);
}

function pick(): string {
  return place(-2, 2, 0.98, solid('M-5-22H5L6 48Q0 52-6 48z', HAFT, 3, grip()) + pickHead(), 32);
}

function brokenPick(): string {
  const upper = solid('M-5-22H5V8L2 2-1 11-3 3-5 7z', HAFT, 3) + pickHead();
  const lower = solid('M-5 13-2 17 0 9 3 16 5 12 6 48Q0 52-6 48z', HAFT, 3, grip());
  const splinters = inked('M-22 8-12 9-20 13zM16 14 26 19 17 19z', HAFT, 1);
  return place(0, -2, 0.92, upper, 24) + place(-14, 11, 0.92, lower, -48) + splinters;
}

function lampWith(glass: string, inside: string): string {
  return [
    rod('M-14-30C-18-52 18-52 14-30', IRON, 3),
    inked('M-15-20H15Q30 6 16 28H-16Q-30 6-15-20z', glass, 1.9) + inside,
    paired(0, rod('M-19-20Q-33 6-20 29', BRASS, 2.6)),
    solid('M-23-18-12-32H-6V-36H6V-32H12L23-18z', BRASS, 3, line('M-7-27V-23M0-27V-23M7-27V-23', INK, 1.8, 0.6)),
    solid('M-20 27H20L26 42H-26z', BRASS, 3, line('M-24 36H24', INK, 1.2, 0.4)),
  ].join('');
}

function lamp(): string {
  const flame =
    flat('M1-12Q18 12 0 22Q-15 14-5 0Q-2 2 1-12z', '#f2701d') + flat('M0 4Q8 15 0 20Q-7 15 0 4z', '#fff3b8');
  return place(0, 3, 1, lampWith(radial([0.3, '#fffbe6'], [1, '#ffcf4a']), flame));
}

function brokenLamp(): string {
  const smashed =
    flat('M-12-20H16L23-2 14-5 17 12 8 6 3 22-2 9-13 15-9 1-19-3-8-8z', INK) +
    line('M3 22 1 28M-13 15-18 21M17 12 19 20', '#fff', 1.2) +
    line('M1 4Q-4-2 2-7T1-17', '#a9b8c9', 2, 0.7);
  const shards = inked('M30-8 44-16 39-1zM33 10 45 13 35 20zM-36-22-28-30-27-17z', '#dfeaf2', 1.4);
  return place(-2, 3, 0.96, lampWith('#a9b8c9', smashed), 18) + shards;
}

function wheel(x: number, y: number): string {
  return place(
    x,
    y,
    1,
    solid(oval(0, 0, 12), '#8f8d9c', 2.5, flat(oval(0, 0, 8), INK, 0.6) + line('M-8 0H8M0-8V8', STEEL, 2.4)) +
      inked(oval(0, 0, 2.6), BRASS, 0.8),
  );
}

function tub(damage: string): string {
  const boards = line('M-42-1H42M-42 12H42', LEATHER, 1.6) + line('M-27-14-22 26M27-14 22 26', IRON, 6);
  return (
    solid('M-40-14H40L32 25H-32z', HAFT, 5, boards + damage) +
    solid(
      'M-44-19H44V-11H-44z',
      STEEL,
      2,
      flat(
        repeat(5, (index) => oval(index * 18 - 36, -15, 1.3)),
        INK,
      ),
    )
  );
}

function cart(): string {
  const load =
    place(-21, -22, 0.38, nugget(), -20) + place(21, -22, 0.38, nugget(), 30) + place(0, -28, 0.46, nugget());
  return place(0, 2, 1, load + tub('') + wheel(-20, 28) + wheel(20, 28));
}

function brokenCart(): string {
  const hole = flat('M-14-14H16L9-5 14-1 4 5 7 12-1 16 0 26-7 15-3 10-11 4-7-2z', INK);
  return (
    place(-4, -4, 0.92, tub(hole) + wheel(-20, 28), 20) +
    wheel(35, 36) +
    inked('M10-34 26-42 29-36 19-33 17-29z', HAFT, 1.4)
  );
}

/** Each tool whole and broken, 96 across, around the origin. */
export const TOOLS: Readonly<Record<Tool, { readonly whole: () => string; readonly broken: () => string }>> = {
  pick: { whole: pick, broken: brokenPick },
  lamp: { whole: lamp, broken: brokenLamp },
  cart: { whole: cart, broken: brokenCart },
};

/** Each tool as a bare outline, 76 across, for where its drawing would be lost at 16 pixels. */
export const STENCILS: Readonly<Record<Tool, string>> = {
  pick: 'M-39-6Q-26-35 0-35T39-6Q22-19 7-19V40H-7V-19Q-22-19-39-6z',
  lamp: 'M-12-27A12 13 0 0 1 12-27H6A6 7 0 0 0-6-27zM-12-28H12L23-17H-23zM-16-13H16Q31 6 16 24H-16Q-31 6-16-13zM-20 28H20L23 37H-23z',
  cart: `M-38-26H38V-16H35L29 10H-29L-35-16H-38z${oval(-16, 24, 10)}${oval(16, 24, 10)}`,
};
