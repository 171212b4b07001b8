export { sharp, sharpFor } from './sharp/index.ts';
export { steady, steadyFor } from './steady.ts';
