import { catalogue } from '../../shell/words.ts';

export const t = catalogue('caverns-listing', {
  title: 'Caverns',
  tagline: 'Fight the dungeon together, but only the killing blow scores.',
  credit:
    'Caverns follows Cutthroat Caverns, a game by Curt Covert, published by Smirk & Dagger. We are not affiliated with either. The cards, numbers, stories and art here are our own.',
});
