import { signal, type Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

export const PRODUCT = "Fool's Gold";

const screenTitle = signal(PRODUCT);
/** Stands before the title while tables wait for the player, as in "(2) ". */
export const waitingMark: Signal<string> = signal('');

/** Names the tab, the most pressing part first. */
export function useTitle(...parts: readonly (string | false)[]): void {
  const title = [...parts.filter(Boolean), PRODUCT].join(' · ');
  useEffect(() => {
    screenTitle.value = title;
    return () => void (screenTitle.value = PRODUCT);
  }, [title]);
}

export function fullTitle(): string {
  return waitingMark.value + screenTitle.value;
}
