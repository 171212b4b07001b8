import type { Failure } from '@foolsgold/protocol';
import { ApiError } from '@foolsgold/protocol/api';
import { t } from './failure-words.ts';

/** In the player's language. A code or a fact that this page does not know leaves the server's English. */
export function describeFailure({ code, facts, message }: Failure): string {
  try {
    return t.has(code) ? t(code, facts) : message;
  } catch {
    return message;
  }
}

export function describeError(error: unknown): string {
  return error instanceof ApiError ? describeFailure(error) : t('server-error');
}

export function isUnreachable(error: unknown): boolean {
  return error instanceof ApiError && error.code === 'offline';
}
