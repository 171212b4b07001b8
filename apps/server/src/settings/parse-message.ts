import { InputError, parseInput } from '@foolsgold/rules';
import type { ZodType } from 'zod';
import { refuse } from './failures.ts';

const REASON_LENGTH = 200;

/** Parses what a client sent, or refuses it with the place and the cause. */
export function parseMessage<Value>(
  schema: ZodType<Value>,
  input: unknown,
  code: 'bad-message' | 'bad-options' = 'bad-message',
): Value {
  try {
    return parseInput(schema, input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refuse(code, { reason: error.message.slice(0, REASON_LENGTH) });
  }
}
