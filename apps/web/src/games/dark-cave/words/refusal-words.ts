import { REASONS } from '@foolsgold/rules/dark-cave';
import type { Catalogue } from '../../../shell/words.ts';
import { refusalCatalogue } from '../../tabletop/refusals.ts';
import { joined } from '../../tunnels/words/joined.ts';
import { t as common } from '../../tunnels/words/refusal-words.ts';

export const t: Catalogue<string> = joined(common, refusalCatalogue('dark-cave-refusals', REASONS, common));
