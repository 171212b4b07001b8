export type { Bot, HeardClaim, Sight } from './bot.ts';
export { botsFor } from './roster.ts';
export { playOut } from './playout.ts';
export { simulate, type Simulation, type SimulationResult } from './simulate.ts';
