import type { VNode } from 'preact';
import { t as failures } from './failure-words.ts';
import type { GamePage } from './game-page.ts';
import { Lazy } from './Lazy.tsx';
import { loaderOf } from './listings.ts';
import { Notice } from './Notice.tsx';
import { t } from './page-words.ts';

interface WithGameProps {
  readonly id: string;
  readonly children: (page: GamePage) => VNode;
}

export function WithGame({ id, children }: WithGameProps): VNode {
  const load = loaderOf(id);
  return load ? <Lazy load={load}>{children}</Lazy> : <Notice title={t('dead-end')} text={failures('no-such-game')} />;
}
