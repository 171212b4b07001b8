import type { Plugin } from 'vite';

/** They register masks, video, sprite sheets and the lazy extensions, of which the stage uses none. */
const SET_UP = /\/pixi\.js\/lib\/(index|(rendering|spritesheet)\/init)\.mjs$/;

/**
 * Functions that probe the device, each in a file of its name, and what takes their place. The first makes a second
 * context, though WebGL 2 always has that precision. The other compiles a shader to find a limit that the stage sets.
 */
const PROBES = { getMaxFragmentPrecision: "() => 'highp'", checkMaxIfStatementsInShader: '(most) => most' };
const PROBE = new RegExp(`/pixi\\.js/lib/.*/(${Object.keys(PROBES).join('|')})\\.mjs$`);

function standInFor(id: string): string | undefined {
  const [name, code] = Object.entries(PROBES).find(([probe]) => id.endsWith(`/${probe}.mjs`)) ?? [];
  return name && `export const ${name} = ${code};`;
}

/** Leaves PixiJS's own set-up out of the stage's copy of it. A mod's scene gets a whole one, by `?own-copy`. */
export function leanPixi(): Plugin {
  return {
    name: 'foolsgold:lean-pixi',
    apply: 'build',
    load: { filter: { id: PROBE }, handler: standInFor },
    transform: { filter: { id: SET_UP }, handler: () => ({ moduleSideEffects: false }) },
  };
}
