// All of this is released, and may only grow.
export type { Bot, Guess, HeardClaim, Sight } from './bot.ts';
export type { BotMaker, OwnBot } from './own-bot.ts';
export { playOut } from './playout.ts';
export { botsFor } from './roster.ts';
export { type Seen, sightOf } from './sight.ts';
export type { Estimate } from './simulation/estimate.ts';
export type { SimulationResult } from './simulation/ledger.ts';
export { simulate, type Simulation } from './simulation/simulate.ts';
