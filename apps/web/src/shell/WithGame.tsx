import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useFetched } from './fetched.ts';
import type { GamePage } from './game-page.ts';
import { Lazy } from './Lazy.tsx';
import { loaderOf } from './listings.ts';
import type { Wanted } from './mods/load.tsx';
import { Unfetched } from './Unfetched.tsx';

interface WithGameProps {
  readonly id: string;
  readonly mods?: readonly Wanted[] | undefined;
  /** A lobby does not wait for the code of its mods, so that switching one moves nothing. */
  readonly meanwhile?: boolean;
  readonly children: (page: GamePage) => VNode;
}

function WithMods({
  id,
  builtIn,
  mods = [],
  meanwhile,
  children,
}: WithGameProps & { readonly builtIn?: GamePage }): VNode {
  const plain = mods.length === 0 ? builtIn : undefined;
  const fetched = useFetched(
    JSON.stringify([id, mods]),
    async () => plain ?? (await import('./mods/load.tsx')).pageWith(id, builtIn, mods),
  );
  const last = useRef<GamePage>(undefined);
  const standIn = meanwhile ? (last.current?.rules.id === id ? last.current : builtIn) : undefined;
  last.current = plain ?? (fetched.state === 'done' ? fetched.value : standIn);
  return last.current ? children(last.current) : <Unfetched fetched={fetched} />;
}

export function WithGame(props: WithGameProps): VNode {
  const load = loaderOf(props.id);
  return <Lazy load={load ?? loadNothing}>{(builtIn) => <WithMods {...props} builtIn={builtIn} />}</Lazy>;
}

function loadNothing(): Promise<GamePage | undefined> {
  return Promise.resolve(undefined);
}
