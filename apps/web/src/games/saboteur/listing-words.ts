import { catalogue } from '../../shell/words.ts';

export const t = catalogue('saboteur-listing', {
  saboteur: 'Saboteur',
  'saboteur.tagline': 'Tunnel to the gold together, while some of you secretly wreck the dig.',
  'saboteur-2': 'Saboteur 2',
  'saboteur-2.tagline': 'Two rival teams, a boss, thieves and locked doors, all in one mine.',
  credit:
    '{title} is a game by Frederic Moyersoen, published by AMIGO. We are not affiliated with either. The art and the words here are our own.',
});
