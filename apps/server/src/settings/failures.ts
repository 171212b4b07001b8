// How the server refuses a request, and how it reports a fault of its own.
import { ApiError, type Failure, failure, type FailureCode } from '@foolsgold/protocol';
import type { Facts } from '@foolsgold/rules';
import type { Basics } from './basics.ts';
import { StoreError } from './store-error.ts';

export function refuse(code: FailureCode, facts?: Facts): never {
  throw new ApiError(failure(code, facts));
}

export function refuseByLimit({ metrics }: Pick<Basics, 'metrics'>, code: FailureCode, facts?: Facts): never {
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
export function report({ log, metrics }: Basics, source: FaultSource, error: unknown, table?: string): void {
  const isStorage = error instanceof StoreError;
  metrics.faults.inc({ source: isStorage ? 'storage' : source });
  if (isStorage) log.error({ table, cause: error.message }, 'storage failed');
  else log.error({ table, error: withoutSecrets(error) }, `${source} failed`);
}

/** What to tell a client about anything that was thrown. */
export function failureOf(basics: Basics, source: 'game' | 'server', error: unknown, table?: string): Failure {
  if (error instanceof ApiError) return { code: error.code, facts: error.facts, message: error.message };
  report(basics, source, error, table);
  if (error instanceof StoreError) return failure('storage-failed');
  return failure(source === 'game' ? 'game-failed' : 'server-error');
}
