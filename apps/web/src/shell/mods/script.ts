import type { ModScript } from '@foolsgold/protocol';
import { LIBRARY, type Library, link, type Script } from '@foolsgold/rules/mod-host';
import type * as pixi from '../plain/pixi.ts';
import { serverUrl } from '../route.ts';

export const loadPixi = (): Promise<typeof pixi> => import('../plain/pixi.ts?own-copy') as Promise<typeof pixi>;

const PAGE_LIBRARY: Library = {
  ...LIBRARY,
  zod: () => import('./zod.ts?own-copy'),
  'pixi.js': loadPixi,
};

/** A mod's code comes from our own server as a module, which is all that the content security policy lets run. */
export async function runScript({ path, imports }: ModScript): Promise<unknown> {
  const module = (await import(/* @vite-ignore */ new URL(path, serverUrl()).href)) as { default: Script };
  return link(module.default, imports, PAGE_LIBRARY);
}
