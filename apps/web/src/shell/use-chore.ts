import { useLayoutEffect } from 'preact/hooks';
import { inTurn } from './chores.ts';

/** Does the first render's chore in its turn, unless the component has gone by then. */
export function useChore(chore: () => void): void {
  useLayoutEffect(() => {
    let isWanted = true;
    inTurn(() => isWanted && chore()).catch(reportError);
    return () => void (isWanted = false);
  }, []);
}
