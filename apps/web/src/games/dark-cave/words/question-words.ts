import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('dark-cave-questions', {
  axe: 'When a creature attacks me and I have an axe',
  'axe.defend': 'Use the axe',
  'axe.endure': 'Keep it',
});
