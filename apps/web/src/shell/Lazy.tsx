import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { completeLanguage } from './language.ts';
import { Notice, ReloadButton, Unreachable, Waiting } from './Notice.tsx';
import { t } from './page-words.ts';
import { showToast } from './toasts.ts';
import { recoverFromMissingCode } from './upgrade.ts';

type Load<Code> = () => Promise<Code>;

const loaded = new WeakMap<Load<unknown>, unknown>();

export async function preload(load: Load<unknown>): Promise<void> {
  const [code] = await Promise.all([load(), completeLanguage()]);
  loaded.set(load, code);
}

/** Starts to fetch a part. A failure is ignored here: the screen that needs the part tries again and reports it. */
export function prefetch(load: Load<unknown> | undefined): void {
  if (load) preload(load).catch(() => undefined);
}

export function isLoaded(load: Load<unknown>): boolean {
  return loaded.has(load);
}

interface LazyProps<Code> {
  /** The same function each time, as it is the key under which its result is kept. */
  readonly load: Load<Code>;
  /** For a part of a screen, which shows nothing until it has come. */
  readonly quiet?: boolean;
  readonly children: (code: Code) => VNode;
}

/** Renders a part of the page that is fetched when first wanted. */
export function Lazy<Code>({ load, quiet, children }: LazyProps<Code>): VNode | null {
  const [progress, setProgress] = useState<{ trouble?: 'unreachable' | 'failed' }>({});
  // Not after the next frame, which each of a table's nested parts would wait for in turn.
  useLayoutEffect(() => {
    if (loaded.has(load)) return;
    preload(load).then(
      () => setProgress({}),
      async () => {
        await recoverFromMissingCode(() => setProgress({ trouble: 'unreachable' }));
        setProgress({ trouble: 'failed' });
      },
    );
  }, [load]);
  useEffect(() => {
    if (quiet && progress.trouble) showToast(t('load-failed'));
  }, [quiet, progress.trouble]);

  if (loaded.has(load)) return children(loaded.get(load) as Code);
  if (quiet) return null;
  if (progress.trouble === 'unreachable') return <Unreachable />;
  if (!progress.trouble) return <Waiting />;
  return (
    <Notice title={t('load-failed')}>
      <ReloadButton />
    </Notice>
  );
}
