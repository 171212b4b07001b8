import { BONE, GOLD, INK } from '../../../art/palette.ts';
import { flat, inked, line, oval, place, solid, star } from '../../../art/pen.ts';

export type Team = 'blue' | 'green';

interface Colours {
  readonly colour: string;
  readonly dark: string;
  /** The outline of the team's door, and the sign on it, both around the origin. */
  readonly doorway: string;
  readonly sign: string;
}

/** Blue has a star under a round arch and green a clover under a gable, so that colour is never the only cue. */
export const TEAMS: Readonly<Record<Team, Colours>> = {
  blue: { colour: '#2f7df0', dark: '#14306e', doorway: 'M-33 42V-10A33 33 0 0 1 33-10V42z', sign: star(5, 30, 13) },
  green: {
    colour: '#2fa83f',
    dark: '#124a22',
    doorway: 'M-33 42V-22L0-45 33-22V42z',
    sign: 'M-6-6A13 13 0 1 1 6-6A13 13 0 1 1 3 10Q3 21 8 28H-8Q-3 21-3 10A13 13 0 1 1-6-6z',
  },
};

/** A team's door in its stone frame, 80 by 98, around the origin. */
export function door(team: Team): string {
  const { colour, dark, doorway, sign } = TEAMS[team];
  const boards = line('M-17-45V42M0-45V42M17-45V42', dark, 1.6, 0.6);
  const hinges =
    inked('M-33 26H2L8 30 2 34H-33z', '#3a3444', 0.6) +
    flat(oval(-26, 30, 1.4) + oval(-14, 30, 1.4) + oval(-2, 30, 1.4), BONE);
  const courses = line('M-39 24H39M-39 6H39M-39-12H39M-23-36 0-8 23-36', INK, 1.2, 0.6);
  return [
    line(doorway, INK, 15) + line(doorway, '#d9c7b2', 11) + courses,
    solid(doorway, colour, 4, boards + hinges),
    line(oval(21, 30, 5), INK, 4.6) + line(oval(21, 30, 5), GOLD, 2.2),
    place(0, -5, 0.84, line(sign, dark, 6) + flat(sign, '#fff')),
  ].join('');
}
