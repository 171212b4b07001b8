export type { Bot, Guess, HeardClaim, Sight } from './bot.ts';
export { playOut } from './playout.ts';
export { botsFor } from './roster.ts';
export type { Estimate } from './simulation/estimate.ts';
export type { SimulationResult } from './simulation/ledger.ts';
export { simulate, type Simulation } from './simulation/simulate.ts';
