// A window is a wait of seconds that everyone must be there for, so a game that has them cannot be played over days.
import { type Game, isRefusal, playersOf, playMove, rememberedFor, seededChance } from '@foolsgold/rules';
import { seededHead, startMatch, viewOf } from '@foolsgold/rules';

const TRIALS = 6;
const MOVES_A_TRIAL = 300;

function trialOpensWindow(game: Game, trial: number): boolean {
  const { min, max } = playersOf(game, game.options.parse({}));
  const chance = seededChance(`windows ${trial}`);
  let match = startMatch(game, seededHead(game, trial % 2 === 0 ? min : max, `windows ${trial}`, {}));
  while (match.length < MOVES_A_TRIAL && !game.outcome(match.state)) {
    if (game.timing(match.state).window) return true;
    const seat = chance.pick(game.waiting(match.state));
    const step = playMove(match, seat, chance.pick(game.moves(viewOf(game, match.state, seat))));
    if (isRefusal(step)) break;
    ({ match } = step);
  }
  return false;
}

/** Whether a few games of random moves, with the default options, meet a window. A game that throws is tried no further. */
export function isSeenToOpenWindows(game: Game): boolean {
  try {
    return Array.from({ length: TRIALS }).some((_, trial) => trialOpensWindow(game, trial));
  } catch {
    return false;
  }
}

/** Should a window come up at a slow table after all, it stays open for a whole turn. */
export const isLiveOnly: (game: Game) => boolean = rememberedFor(
  (game) => game.hasWindows ?? isSeenToOpenWindows(game),
);
