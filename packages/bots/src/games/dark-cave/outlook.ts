import { at, type Seat } from '@foolsgold/rules';
import type { CaveGame, CaveView } from '@foolsgold/rules/dark-cave';
import type { Cell } from '@foolsgold/rules/tunnels';
import { best } from '../../best.ts';
import type { Journey, Survey } from './survey.ts';

/** What a seat makes of the position. */
export interface Outlook {
  readonly rules: CaveGame;
  readonly view: CaveView;
  readonly survey: Survey;
  /** For each seat, from 1 if it surely works for my clan to −1 if it surely does not. */
  readonly affinity: readonly number[];
  readonly exits: ReadonlyMap<Cell, number>;
  /** This seat's own journey; once it is out, that of its likeliest ally. */
  readonly journey: Journey | undefined;
  readonly journeys: readonly (Journey | undefined)[];
}

/** About how many steps are lost by walking to the wrong goal. */
const WRONG_GOAL = 45;

/** The chance that a goal, if it is the exit, is still worth reaching when this seat gets there. */
export type Timeliness = (seat: Seat, journey: Journey) => number;

export function outlookOf(
  rules: CaveGame,
  view: CaveView,
  survey: Survey,
  affinity: readonly number[],
  exits: ReadonlyMap<Cell, number>,
  timeliness: Timeliness = () => 1,
): Outlook {
  const { dwarfs } = view.shared;
  const goals = [...exits];
  const journeys = dwarfs.map(({ space: from }, seat): Journey | undefined => {
    if (from === null) return undefined;
    // Each seat leans to another corner when all are as far, so that the dwarfs spread out.
    const leaning = [...goals.slice(seat % goals.length), ...goals];
    const goal = best(
      leaning,
      ([to, chance]) => chance * timeliness(seat, { from, to }) * WRONG_GOAL - survey.length({ from, to }),
    );
    return goal && { from, to: goal[0] };
  });

  const inside = [...dwarfs.keys()].filter((seat) => at(dwarfs, seat).space !== null);
  const champion = inside.includes(view.seat) ? view.seat : best(inside, (seat) => at(affinity, seat), 0);
  return {
    rules,
    view,
    survey,
    affinity,
    exits,
    journeys,
    journey: champion === undefined ? undefined : journeys[champion],
  };
}
