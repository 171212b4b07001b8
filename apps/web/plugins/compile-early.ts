import type { Plugin, Rolldown } from 'vite';

/** V8 reads this on a file's first line. To other engines it is a comment. */
const HINT = '//# allFunctionsCalledOnLoad';

function hintFor({ name, isEntry }: Rolldown.RenderedChunk): string {
  return isEntry || name === 'front' ? '' : HINT;
}

/**
 * Has Chromium compile a lazy part on another thread while it is fetched. Otherwise the page's own thread compiles each
 * function at its first call, which is a large part of what opening a board costs it.
 */
export function compileEarly(): Plugin {
  return {
    name: 'foolsgold:compile-early',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { postBanner: hintFor } } } }),
  };
}
