import { type Feature, feature } from '../parts.ts';

/** Holds one gold from when it is laid or revealed. */
export const vein: Feature = feature({
  name: 'vein',
  appear: (play, space) => play.changeBoard({ veins: [...play.board.veins, space] }),
});
