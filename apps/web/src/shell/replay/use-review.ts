import { useEffect, useState } from 'preact/hooks';
import type { Fetched } from '../fetched.ts';
import type { OpenReview, Reviewed } from './review/remote.ts';

/** Fetches and starts the review when it is first wanted, and stops it when the replay is left. */
export function useReview(reviewed: Reviewed, isWanted: boolean): Fetched<OpenReview> {
  const [fetched, setFetched] = useState<Fetched<OpenReview>>({ state: 'waiting' });
  const [wasWanted, setWasWanted] = useState(false);
  if (isWanted && !wasWanted) setWasWanted(true);

  useEffect(() => {
    if (!wasWanted) return undefined;
    const leaving = new AbortController();
    Promise.all([import('./review/open.tsx'), reviewed.page.review?.()])
      .then(([{ openReview }, game]) => {
        if (game && !leaving.signal.aborted)
          setFetched({ state: 'done', value: openReview(reviewed, game, leaving.signal) });
      })
      .catch((error: unknown) => setFetched({ state: 'failed', error }));
    return () => leaving.abort();
  }, [wasWanted]);
  return fetched;
}
