import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('saboteur-questions', {
  theft: 'When I may steal gold after a round',
});
