import type { VNode } from 'preact';
import { describeError } from './failure.ts';
import type { Fetched } from './fetched.ts';
import { Notice, Unreachable, Waiting } from './Notice.tsx';
import { t } from './page-words.ts';

/** The screen for something that has not come from the server, or never will. */
export function Unfetched({ fetched }: { readonly fetched: Fetched<unknown> }): VNode {
  if (fetched.state === 'failed') return <Notice title={t('dead-end')} text={describeError(fetched.error)} />;
  return fetched.state === 'unreachable' ? <Unreachable /> : <Waiting />;
}
