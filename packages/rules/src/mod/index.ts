export { withMods } from './combine.ts';
export { defineGame, type GameDefinition } from './define-game.ts';
export { ModError, type ModFault } from './fault.ts';
export type { Part, Words } from './part.ts';
export type { Gesture, Label, Layout, Placed, Sight, TableKit } from './table/kit.ts';
export type { Frame, GameMod, Mod, Scene, Telling, Variant } from './types.ts';
export { inLanguage } from './words.ts';
