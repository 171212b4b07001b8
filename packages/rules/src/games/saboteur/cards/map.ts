import type { ActionCard } from '../edition.ts';

/** All see which goal was looked at; only the player sees what it is. */
export const map: ActionCard<'cell'> = {
  name: 'map',
  aim: 'cell',
  objection: ({ goals }, { cell }) => (goals[cell] === null ? undefined : 'not-a-hidden-goal'),
  play(play, { cell }, seat) {
    play.changeBoard({ peeks: [...play.board.peeks, { by: seat, at: cell, hats: 0 }] });
    play.whisper({ type: 'saw-goal', seat, cell, goal: play.state.goals[cell] ?? '' });
  },
};
