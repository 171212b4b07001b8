import { createContext, Script } from 'node:vm';

const CALL = new Script('work()');
const context = createContext();

/** Interrupts work that does not return, as a mod's may not, with an error for which `isTimeUp` holds. */
export function withinTime<Value>(milliseconds: number, work: () => Value): Value {
  context['work'] = work;
  return CALL.runInContext(context, { timeout: milliseconds, displayErrors: false }) as Value;
}

export function isTimeUp(error: unknown): boolean {
  return (Object(error) as Partial<NodeJS.ErrnoException>).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
}
