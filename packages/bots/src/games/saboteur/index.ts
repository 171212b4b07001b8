export { steadyFor } from './steady.ts';
