import { type Cell, parseShape } from '@foolsgold/rules/tunnels';
import { stepsAcross } from './digging.ts';
import type { Journey } from './outlook.ts';
import { type Survey, tollOf } from './survey.ts';

/** By how many steps a card would shorten a journey that led across it. Negative if no good way does. */
export function stepsSaved(survey: Survey, { from, to }: Journey, text: string, cell: Cell): number {
  const shape = parseShape(text);
  const doors = shape.spaces.flatMap(({ edges, features }, index) => {
    const places = edges.map((edge) => survey.border(cell, edge));
    return (features.includes('ladder') ? [...places, survey.ladders] : places).map((place) => ({ index, place }));
  });
  let shortest = Infinity;
  for (const entrance of doors) {
    for (const exit of doors) {
      const crossed = shape.spaces.slice(
        Math.min(entrance.index, exit.index),
        Math.max(entrance.index, exit.index) + 1,
      );
      const across = crossed.reduce(
        (sum, { features }) => sum + tollOf(features),
        stepsAcross(shape, entrance.index, exit.index),
      );
      shortest = Math.min(shortest, survey.distance(from, entrance.place) + across + survey.distance(to, exit.place));
    }
  }
  return survey.distance(to, survey.space(from)) - shortest;
}
