import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('reactor-questions', {
  reaction: 'When I am hit and may react',
  'reaction.react': 'Block if I can',
  'reaction.pass': 'Take the hit',
  'free-attack': 'When an alarm or an escape lets me attack',
  'free-attack.attack': 'Strongest attack',
  'free-attack.pass': 'Hold back',
});
