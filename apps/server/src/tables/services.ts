import { ApiError, type Failure, failure, type FailureCode } from '@foolsgold/protocol';
import type { Facts, Game } from '@foolsgold/rules';
import type { Logger } from 'pino';
import type { Thinker } from '../bots/thinker.ts';
import type { Clock } from '../settings/clock.ts';
import type { AddressLimits } from '../settings/limits/address-limits.ts';
import type { Metrics } from '../settings/metrics.ts';
import type { ServerMods } from '../mods/open.ts';
import type { Settings } from '../settings/settings.ts';
import { type Store, StoreError } from '../db/store.ts';

/** All that the server's parts take from outside. */
export interface Services {
  readonly settings: Settings;
  /** Those of mods too. */
  readonly games: readonly Game[];
  readonly mods: ServerMods;
  readonly store: Store;
  readonly clock: Clock;
  readonly thinker: Thinker;
  /** The source of codes, tokens, seeds and the bots' chance. */
  readonly random: (bytes: number) => Buffer;
  readonly log: Logger;
  readonly metrics: Metrics;
  readonly limits: AddressLimits;
}

export function refuse(code: FailureCode, facts?: Facts): never {
  throw new ApiError(failure(code, facts));
}

export function refuseByLimit({ metrics }: Pick<Services, 'metrics'>, code: FailureCode, facts?: Facts): never {
  metrics.limits.inc({ limit: code });
  return refuse(code, facts);
}

/** An error's kind and where it was thrown. Its message is left out, because it may quote a hand or a move. */
function withoutSecrets(error: unknown): { type: string; at: string[] } {
  const { name = typeof error, message = '', stack = '' } = Object(error) as Partial<Error>;
  const frames = String(stack).replace(String(message), '').split('\n');
  return {
    type: String(name),
    at: frames.filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line)).map((line) => line.trim()),
  };
}

export type FaultSource = 'game' | 'bot' | 'record' | 'server';

/** Logs and counts something that should not have happened. */
export function report({ log, metrics }: Services, source: FaultSource, error: unknown, table?: string): void {
  const isStorage = error instanceof StoreError;
  metrics.faults.inc({ source: isStorage ? 'storage' : source });
  if (isStorage) log.error({ table, cause: error.message }, 'storage failed');
  else log.error({ table, error: withoutSecrets(error) }, `${source} failed`);
}

/** What to tell a client about anything that was thrown. */
export function failureOf(services: Services, source: 'game' | 'server', error: unknown, table?: string): Failure {
  if (error instanceof ApiError) return { code: error.code, facts: error.facts, message: error.message };
  report(services, source, error, table);
  if (error instanceof StoreError) return failure('storage-failed');
  return failure(source === 'game' ? 'game-failed' : 'server-error');
}
