export { sharpFor } from './sharp/index.ts';
export { steadyFor } from './steady.ts';
