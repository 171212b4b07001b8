import type { ModScript } from '@foolsgold/protocol';
import { LIBRARY, type Library, link, type Script } from '@foolsgold/rules/mod-host';
import { serverUrl } from '../route.ts';

const PAGE_LIBRARY: Library = {
  ...LIBRARY,
  zod: () => import('./zod.ts?own-copy'),
  'pixi.js': () => import('../plain/pixi.ts'),
};

/** A mod's code comes from our own server as a module, which is all that the content security policy lets run. */
export async function runScript({ path, imports }: ModScript): Promise<unknown> {
  const module = (await import(/* @vite-ignore */ new URL(path, serverUrl()).href)) as { default: Script };
  return link(module.default, imports, PAGE_LIBRARY);
}
