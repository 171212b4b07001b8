import { connect } from '@foolsgold/protocol/client';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Waiting } from '../Notice.tsx';
import type { Place } from '../places.ts';
import { serverUrl } from '../route.ts';
import { storage } from '../storage.ts';
import { reloadIfOutdated } from '../upgrade.ts';
import type { Heard } from './session.ts';

/** Holds a connection for as long as the screen is shown. */
function useConnection({ code, token }: Place): Heard | undefined {
  const [heard, setHeard] = useState<Heard>();
  useLayoutEffect(() => {
    const connection = connect({ url: serverUrl(), ticket: { code, token }, keeper: storage });
    const hear = (): void => {
      reloadIfOutdated(connection.build);
      setHeard({ connection, status: connection.status, snapshot: connection.snapshot });
    };
    // A tab that lost its seat takes it back only when asked, or two windows would snatch it from each other.
    const wake = (): void => {
      if (!document.hidden && connection.status !== 'replaced') connection.resume();
    };
    const listening = new AbortController();
    for (const name of ['online', 'pageshow', 'visibilitychange']) {
      addEventListener(name, wake, { signal: listening.signal });
    }
    const unsubscribe = connection.subscribe(hear);
    hear();
    return () => {
      listening.abort();
      unsubscribe();
      connection.close();
    };
  }, [code, token]);
  return heard;
}

interface ConnectedProps {
  readonly place: Place;
  readonly children: (heard: Heard) => VNode;
}

/** Fetched before the table's screen, so that the round trips of joining pass while the rest of the code comes. */
export function Connected({ place, children }: ConnectedProps): VNode {
  const heard = useConnection(place);
  return heard ? children(heard) : <Waiting />;
}
