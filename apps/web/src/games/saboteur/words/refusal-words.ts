import { REASONS } from '@foolsgold/rules/saboteur';
import type { Catalogue } from '../../../shell/words.ts';
import { refusalCatalogue } from '../../tabletop/refusals.ts';
import { joined } from '../../tunnels/words/joined.ts';
import { t as common } from '../../tunnels/words/refusal-words.ts';

export const t: Catalogue<string> = joined(common, refusalCatalogue('saboteur-refusals', REASONS, common));
