export { sharp, steady } from './pilot.ts';
export { whereaboutsOf } from './whereabouts.ts';
