import { REASONS } from '@foolsgold/rules/reactor';
import type { Catalogue } from '../../../shell/words.ts';
import { refusalCatalogue } from '../../tabletop/refusals.ts';

/** The rules' refusals, and the board's own. */
export const t: Catalogue<string> = refusalCatalogue('reactor-refusals', {
  ...REASONS,
  // The page says "energy" for the rules' SP.
  'too-few-sp': REASONS['too-few-sp'].replace('SP', 'energy'),
  unreachable: 'You cannot get there in this turn.',
  'not-lit': 'Pick one of the lit hexes.',
  'not-taught': 'Not now: follow what is lit.',
});
