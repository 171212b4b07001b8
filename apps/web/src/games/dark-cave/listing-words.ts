import { catalogue } from '../../shell/words.ts';

export const t = catalogue('dark-cave-listing', {
  title: 'The Dark Cave',
  tagline: 'Dig out of a flooding cave with your gold. Some of your clan work for the other side.',
  credit:
    'Saboteur: The Dark Cave is a game by Frederic Moyersoen, published by AMIGO. We are not affiliated with either. The art and the words here are our own.',
});
