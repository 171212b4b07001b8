export { CODE_LETTERS, parseCode } from './code.ts';
export { ApiError, failure, type FailureCode, FAILURES } from './failure.ts';
export type * from './history.ts';
export { LIMITS } from './limits.ts';
export type * from './manners.ts';
export type * from './notifications.ts';
export type * from './player.ts';
export type * from './site.ts';
export type * from './table.ts';
