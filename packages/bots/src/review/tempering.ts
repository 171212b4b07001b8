/** How far a bot's reading is believed. `learn/review-calibration.mjs` fits both figures. */
export interface Tempering {
  /** The share of weak evidence that counts. */
  readonly trust: number;
  /** The most that any evidence can add to the logarithm of the odds, or take from it. */
  readonly most: number;
}

const NEARLY_NEVER = 1e-9;

export function isCertain(chance: number): boolean {
  return chance < NEARLY_NEVER || chance > 1 - NEARLY_NEVER;
}

function logOdds(chance: number): number {
  return Math.log(Math.max(NEARLY_NEVER, chance) / Math.max(NEARLY_NEVER, 1 - chance));
}

/**
 * A bot weighs each deed as if it were independent of the last, and so can grow too sure. This draws its chance back
 * toward `prior`, which is what counting the cards gives, and leaves alone what counting proves.
 */
export function temper(chance: number, prior: number, { trust, most }: Tempering): number {
  if (isCertain(prior)) return Math.round(prior);
  const evidence = most * Math.tanh((trust * (logOdds(chance) - logOdds(prior))) / most);
  return 1 / (1 + Math.exp(-logOdds(prior) - evidence));
}
