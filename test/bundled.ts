import { fileURLToPath } from 'node:url';

/** One of the scripts that `bundle.mjs` has bundled. */
export function bundled(name: 'main' | 'serve' | 'rigged-deal' | 'endless-windows' | 'serve-ahead'): URL {
  return new URL(`../.cache/bundled/${name}.js`, import.meta.url);
}

/** For the environment of a server, which then compiles none of its code a second time. */
export const COMPILED_ONCE = { NODE_COMPILE_CACHE: fileURLToPath(new URL('../.cache/compiled', import.meta.url)) };
