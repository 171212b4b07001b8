// What the review's curves say in matches between bots, beside the truth.
import { seededChance } from '@foolsgold/rules';
import { findGame } from '@foolsgold/rules/games';
import { Course } from '../src/review/course.ts';
import { dealsOf, priorsIn } from '../src/review/curves.ts';
import { REVIEWERS } from '../src/review/reviewers.ts';
import { isCertain, temper } from '../src/review/tempering.ts';
import { botMatch } from '../src/test/bot-match.ts';

export const GAMES = ['dark-cave', 'saboteur', 'saboteur-2'];
/** Readings of neighbouring moves are nearly the same, so one in this many is taken. */
const STRIDE = 5;

/**
 * For each match, the readings of every seat whose role the cards leave open: `chance` as the bot gives it, the `prior`
 * by the cards alone, and the `truth`. Matches go through the sizes of table from three up, with one round each.
 */
export function forecastsOf(id, matches, seed) {
  const [game, { roles }] = [findGame(id), REVIEWERS.get(id)];
  return Array.from({ length: matches }, (_, index) => {
    const seats = 3 + (index % (game.players.max - 2));
    const options = id === 'dark-cave' ? {} : { rounds: 1 };
    const course = new Course(game, botMatch(game, seats, ['steady', 'sharp'], `${seed} ${index}`, options));
    const luck = seededChance(`${seed} ${index} eyes`);
    const forecasts = [];
    for (const { from, to } of dealsOf(course, roles)) {
      for (let position = from + luck.below(STRIDE); position < to; position += STRIDE) {
        for (const eyes of ['spectator', luck.below(seats)]) {
          const known = course.knownAt(position, eyes);
          const chances = roles.suspicionsIn(known);
          priorsIn(roles, known).forEach((prior, seat) => {
            const truth = Number(roles.isSaboteur(course.stateAt(position), seat));
            if (!isCertain(prior))
              forecasts.push({ isPublic: eyes === 'spectator', chance: chances[seat], prior, truth });
          });
        }
      }
    }
    return forecasts;
  });
}

/** What the page would draw for a forecast. */
export function drawnIn(id) {
  const { tempering } = REVIEWERS.get(id).roles;
  return ({ chance, prior }) => temper(chance, prior, tempering);
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean squared error, from 0 to 1. */
export function brier(forecasts, say) {
  return mean(forecasts.map((each) => (say(each) - each.truth) ** 2));
}

/** For each fifth of the scale: how many forecasts fell in it, what they said, and how often they came true. */
export function reliability(forecasts, say) {
  return [0, 1, 2, 3, 4].map((fifth) => {
    const some = forecasts.filter((each) => Math.min(4, Math.floor(5 * say(each))) === fifth);
    return { count: some.length, said: mean(some.map(say)), was: mean(some.map(({ truth }) => truth)) };
  });
}
