import { catalogue } from '../../../shell/words.ts';

/** The reasons that all tunnel games give. `name` is that of the seat which the refusal is about. */
export const t = catalogue('tunnels-refusals', {
  'malformed-move': 'That move is written like this: {example}',
  'unknown-card': '“{text}” is neither an action card nor the shape of a path card.',
  'game-over': 'The game is over.',
  'not-your-turn': 'The game is waiting for {name}.',
  'not-in-hand': 'You do not hold that card.',
  'wrong-target': 'This card is not played on that.',
  'cell-taken': 'A card already lies there.',
  'edge-mismatch': 'A path would run into a wall there.',
  'no-path-to-join': 'No open path leads there.',
  'no-such-seat': 'There is no seat {seat}.',
  'own-seat': 'Choose another player.',
  'not-a-hidden-goal': 'That is not a face-down goal.',
  'no-card-there': 'No face-up card lies there.',
  'fixed-card': 'The start and the goals cannot be brought down.',
});
