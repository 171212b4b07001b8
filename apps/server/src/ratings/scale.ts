// How skill is held, and how it is shown. The scale is Elo's: of two players 100 points apart, the better wins 64%.
import type { Rating } from '@foolsgold/protocol';

/** A belief about a number of points: its mean, and its standard deviation. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** A newcomer's mean is 0, so that the size of a team adds nothing by itself. This is added only for show. */
const SHOWN_AT_FIRST = 1500;

export const NEWCOMER: Skill = { mu: 0, sigma: 150 };

/** A rating is provisional while its deviation is above this. */
export const SURE_SIGMA = 120;

export function ratingOf({ mu, sigma }: Skill): Rating {
  return { rating: SHOWN_AT_FIRST + Math.round(mu), deviation: Math.round(sigma), provisional: sigma > SURE_SIGMA };
}
