import type { Facts } from '@foolsgold/rules';
import type { Failure } from './table.ts';

/** A failure that is thrown: by the calls of `@foolsgold/protocol/api`, and inside the server. */
export class ApiError extends Error implements Failure {
  override readonly name = 'ApiError';
  readonly code: string;
  readonly facts: Facts;

  constructor({ code, facts, message }: Failure) {
    super(message);
    this.code = code;
    this.facts = facts;
  }
}
