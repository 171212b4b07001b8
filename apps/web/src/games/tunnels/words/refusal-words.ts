import { TUNNEL_REASONS } from '@foolsgold/rules/tunnels';
import type { Catalogue } from '../../../shell/words.ts';
import { refusalCatalogue } from '../../tabletop/refusals.ts';

export const t: Catalogue<string> = refusalCatalogue('tunnels-refusals', TUNNEL_REASONS);
