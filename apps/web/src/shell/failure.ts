import type { Failure } from '@foolsgold/protocol';
import { ApiError, type FailureCode, type FAILURES } from '@foolsgold/protocol/api';
import { sayIfKnown } from './words.ts';

/**
 * In the player's language. A code or a fact that this page does not know leaves the server's English.
 * So the front page does without failure-words.ts, which comes with the first screen after it.
 */
export function describeFailure({ code, facts, message }: Failure): string {
  try {
    return sayIfKnown('failures', code, facts) ?? message;
  } catch {
    return message;
  }
}

/** For a failure that the front page finds by itself. The type holds `message` to the server's sentence. */
export function describeOwnFailure<Code extends FailureCode>(code: Code, message: (typeof FAILURES)[Code]): string {
  return describeFailure({ code, facts: {}, message });
}

export function describeError(error: unknown): string {
  if (error instanceof ApiError) return describeFailure(error);
  return describeOwnFailure('server-error', 'Something went wrong on the server.');
}

export function isFailure(error: unknown, code: FailureCode): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

export function isUnreachable(error: unknown): boolean {
  return isFailure(error, 'offline');
}
