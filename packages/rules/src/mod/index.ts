export { withMods } from './combine.ts';
export { defineGame, type GameDefinition } from './define-game.ts';
export { ModError, type ModFault } from './fault.ts';
export type { Frame, GameMod, Mod, Part, Scene, Telling, Variant, Words } from './types.ts';
export { inLanguage } from './words.ts';
