import { useEffect, useState } from 'preact/hooks';
import { isUnreachable } from './failure.ts';

const RETRY_MS = 2500;

export type Fetched<Value> =
  | { readonly state: 'waiting' | 'unreachable' }
  | { readonly state: 'done'; readonly value: Value }
  | { readonly state: 'failed'; readonly error: unknown };

/** Asks the server once for each `key`, and again for as long as it cannot be reached. */
export function useFetched<Value>(key: string, ask: () => Promise<Value>): Fetched<Value> {
  const [answer, setAnswer] = useState<{ key: string; fetched: Fetched<Value> }>();
  useEffect(() => {
    let wanted = true;
    const settle = (fetched: Fetched<Value>): void => {
      if (wanted) setAnswer({ key, fetched });
    };
    const attempt = async (): Promise<void> => {
      try {
        if (wanted) settle({ state: 'done', value: await ask() });
      } catch (error) {
        if (!isUnreachable(error)) return settle({ state: 'failed', error });
        settle({ state: 'unreachable' });
        setTimeout(() => void attempt(), RETRY_MS);
      }
    };
    void attempt();
    return () => void (wanted = false);
  }, [key]);
  return answer?.key === key ? answer.fetched : { state: 'waiting' };
}
