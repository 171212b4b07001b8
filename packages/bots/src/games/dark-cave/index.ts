export { sharp } from './sharp/index.ts';
export { steady } from './steady.ts';
