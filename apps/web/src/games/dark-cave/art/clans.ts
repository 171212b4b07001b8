import type { Clan } from '@foolsgold/rules/dark-cave';
import { BONE, BRASS, INK, WOOD } from '../../../art/palette.ts';
import { flat, line, oval, paired, place, rod, solid, star } from '../../../art/pen.ts';
import { svg } from '../../../art/svg.ts';

interface Heraldry {
  readonly colour: string;
  readonly dark: string;
  readonly pale: string;
  /** The outline of the clan's shield, and the sign on it, both around the origin. */
  readonly shield: string;
  readonly sign: string;
}

/** Yellow bears a sun on a round shield and blue a moon on a pointed one, so that colour is never the only cue. */
export const HERALDRY: Readonly<Record<Clan, Heraldry>> = {
  yellow: {
    colour: '#ffcb2e',
    dark: '#8a4a0c',
    pale: '#fff3b8',
    shield: oval(0, 0, 42),
    sign: flat(star(8, 32, 17), '#8a4a0c') + flat(oval(0, 0, 13), '#ffcb2e') + flat(oval(0, 0, 9), '#8a4a0c'),
  },
  blue: {
    colour: '#2f7df0',
    dark: '#14306e',
    pale: '#cfe6ff',
    shield: 'M0-44Q18-34 38-37C42 6 28 32 0 45C-28 32-42 6-38-37Q-18-34 0-44z',
    sign: flat('M6-27A24 24 0 1 0 23 7A19 19 0 0 1 6-27z', BONE),
  },
};

/** A clan's shield, 90 across, around the origin. */
export function shield(clan: Clan): string {
  const { colour, pale, shield: outline, sign } = HERALDRY[clan];
  return line(outline, INK, 9) + solid(outline, colour, 6, line(outline, pale, 9, 0.75) + sign);
}

/** A clan's banner, 80 wide and 110 long, hanging from the origin. */
export function banner(clan: Clan): string {
  const { colour, dark, pale, sign } = HERALDRY[clan];
  const folds = flat('M-20 0H-12L-18 112H-24zM12 0H17L22 112H14z', dark, 0.13);
  const trim = folds + line('M-28 12H28V101L0 85-28 101z', pale, 1.6) + line('M-34 6H34', dark, 2);
  const cloth = solid('M-34 0H34V112L0 92-34 112z', colour, 7, trim + place(0, 52, 0.8, sign));
  const fittings = paired(0, solid(oval(41, 0, 4.5), BRASS, 2) + solid('M34 111 38 121H30z', BRASS, 1.5));
  return cloth + rod('M-40 0H40', WOOD, 5) + fittings;
}

export function clanEmblem(clan: Clan): string {
  return svg(100, 100, place(50, 50, 1, shield(clan)));
}
