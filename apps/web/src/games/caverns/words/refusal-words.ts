import { REASONS } from '@foolsgold/rules/caverns';
import type { Catalogue } from '../../../shell/words.ts';
import { refusalCatalogue } from '../../tabletop/refusals.ts';

export const t: Catalogue<string> = refusalCatalogue('caverns-refusals', REASONS);
