import type { Plugin } from 'vite';

/** They register masks, video, sprite sheets and the lazy extensions, of which the stage uses none. */
const SET_UP = /\/pixi\.js\/lib\/(index|(rendering|spritesheet)\/init)\.mjs$/;

/** Leaves PixiJS's own set-up out of the stage's copy of it. A mod's scene gets a whole one, by `?own-copy`. */
export function leanPixi(): Plugin {
  return {
    name: 'foolsgold:lean-pixi',
    apply: 'build',
    transform: { filter: { id: SET_UP }, handler: () => ({ moduleSideEffects: false }) },
  };
}
