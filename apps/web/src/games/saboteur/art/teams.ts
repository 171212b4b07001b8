import { BONE, INK } from '../../../art/palette.ts';
import { flat, line, oval, place, solid, star } from '../../../art/pen.ts';
import { repeat } from '../../../art/scatter.ts';

export type Team = 'blue' | 'green';

interface Colours {
  readonly colour: string;
  readonly dark: string;
  /** The outline of the team's door, and the sign on it, both around the origin. */
  readonly doorway: string;
  readonly sign: string;
}

/** Blue has a star under a round arch and green a fir under a gable, so that colour is never the only cue. */
export const TEAMS: Readonly<Record<Team, Colours>> = {
  blue: { colour: '#2f7df0', dark: '#14306e', doorway: 'M-33 42V-10A33 33 0 0 1 33-10V42z', sign: star(5, 30, 13) },
  green: {
    colour: '#2fa83f',
    dark: '#124a22',
    doorway: 'M-33 42V-22L0-45 33-22V42z',
    sign: 'M0-31 16-9H8L25 15H5V27H-5V15H-25L-8-9H-16z',
  },
};

/** A team's door, 76 by 96, around the origin. */
export function door(team: Team): string {
  const { colour, dark, doorway, sign } = TEAMS[team];
  const boards = line('M-17-45V42M0-45V42M17-45V42', dark, 1.4, 0.6) + line('M-33 33H33', dark, 5);
  return [
    line(doorway, INK, 14) + line(doorway, BONE, 9),
    solid(
      doorway,
      colour,
      4,
      boards +
        flat(
          repeat(4, (index) => oval(index * 16 - 24, 33, 1.4)),
          BONE,
        ),
    ),
    place(0, 1, 0.88, line(sign, dark, 6) + flat(sign, '#fff')),
  ].join('');
}
