import { signal, type Signal } from '@preact/signals';
import { recall, remember } from '../storage.ts';

const KEY = 'unlisted';
const MOST_KEPT = 100;

function stored(): unknown[] {
  const codes = recall(KEY);
  return Array.isArray(codes) ? codes : [];
}

/** The codes of the tables that were taken off this browser's front page. The places there are kept. */
export const unlisted: Signal<readonly unknown[]> = signal(stored());

export function setUnlisted(code: string, isUnlisted: boolean): void {
  const others = stored().filter((other) => other !== code);
  unlisted.value = isUnlisted ? [code, ...others].slice(0, MOST_KEPT) : others;
  remember(KEY, unlisted.peek());
}
