import { at } from '@foolsgold/rules';
import type { CaveView, DarkCave } from '@foolsgold/rules/dark-cave';
import { type Cell, makeSpace, parseShape, type Space } from '@foolsgold/rules/tunnels';
import { best } from '../../best.ts';
import type { Sight } from '../../bot.ts';
import { affinities, exitChances } from './beliefs.ts';
import { type Survey, surveyOf } from './survey.ts';

/** A dwarf in the cave, and where it had best go. */
export interface Journey {
  readonly from: Space;
  readonly to: Space;
}

/** What a seat makes of the position. */
export interface Outlook {
  readonly view: CaveView;
  readonly survey: Survey;
  readonly affinity: readonly number[];
  readonly exits: ReadonlyMap<Cell, number>;
  /** This seat's own journey; once it is out, that of its likeliest ally. */
  readonly journey: Journey | undefined;
  readonly journeys: readonly (Journey | undefined)[];
}

/** About how many steps are lost by walking to the wrong goal. */
const WRONG_GOAL = 45;

function spaceOfGoal({ shared }: CaveView, cell: Cell): Space {
  const text = shared.tiles[cell];
  if (text === undefined) return cell;
  const shape = parseShape(text);
  const index = shape.spaces.findIndex(({ features }) => features.includes('exit'));
  return makeSpace(cell, shape, Math.max(0, index));
}

export function outlookOf(sight: Sight<DarkCave>): Outlook {
  const { view } = sight;
  const { dwarfs } = view.shared;
  const survey = surveyOf(view.shared);
  const affinity = affinities(view);
  const exits = exitChances(sight);
  const goals = [...exits].map(([cell, chance]) => ({ to: spaceOfGoal(view, cell), chance }));

  const journeys = dwarfs.map(({ space: from }, seat): Journey | undefined => {
    if (from === null) return undefined;
    // Each seat leans to another corner when all are as far, so that the dwarfs spread out.
    const leaning = [...goals.slice(seat % goals.length), ...goals];
    const goal = best(leaning, ({ to, chance }) => chance * WRONG_GOAL - survey.distance(to, survey.space(from)));
    return goal && { from, to: goal.to };
  });

  const inside = [...dwarfs.keys()].filter((seat) => at(dwarfs, seat).space !== null);
  const champion = inside.includes(view.seat) ? view.seat : best(inside, (seat) => at(affinity, seat), 0);
  return { view, survey, affinity, exits, journeys, journey: champion === undefined ? undefined : journeys[champion] };
}
