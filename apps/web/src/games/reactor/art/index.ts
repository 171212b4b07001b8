export { bustArt, CASKET_SIZE, casketArt } from './caskets.ts';
export { EMBLEM_NAMES, EMBLEM_SIZE, emblemArt } from './emblems.ts';
export * from './marks.ts';
export { REACTOR_SIZE, reactorArt, type ReactorLook } from './reactors.ts';
export { defenceDieArt, dieArt, type Sign, SIGN_NAMES, signArt } from './signs.ts';
export * from './tiles.ts';
