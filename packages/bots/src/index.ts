export type { Bot, HeardClaim, Sight } from './bot.ts';
export { botsFor } from './roster.ts';
