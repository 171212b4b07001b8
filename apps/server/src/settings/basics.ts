import type { Logger } from 'pino';
import type { Clock } from './clock.ts';
import type { Metrics } from './metrics.ts';
import type { Settings } from './settings.ts';

/** What every part of the server takes from outside. */
export interface Basics {
  readonly settings: Settings;
  readonly clock: Clock;
  /** The source of codes, tokens, seeds and the bots' chance. */
  readonly random: (bytes: number) => Buffer;
  readonly log: Logger;
  readonly metrics: Metrics;
}
