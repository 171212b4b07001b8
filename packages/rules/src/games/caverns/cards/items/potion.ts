import { healing } from '../healing.ts';

export const potion = healing('potion', 15, 2);
