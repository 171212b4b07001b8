export type { Event } from './event-types.ts';
export type * from './types.ts';
