export { checkConformance, type ConformanceReport, type ConformanceSettings, type Fault } from './check.ts';
export type { Law } from './law.ts';
export type { Scope } from './scope.ts';
export { findShortestFault } from './shortest.ts';
export type { Coverage } from './trial.ts';
