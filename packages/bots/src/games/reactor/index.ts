export { sharp, steady } from './pilot.ts';
