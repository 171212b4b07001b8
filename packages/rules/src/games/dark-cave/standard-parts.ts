import { axe } from './cards/axe.ts';
import { boots } from './cards/boots.ts';
import { goblin } from './cards/goblin.ts';
import { lindworm } from './cards/lindworm.ts';
import { peek } from './cards/peek.ts';
import { rat } from './cards/rat.ts';
import { rockfall } from './cards/rockfall.ts';
import { swap } from './cards/swap.ts';
import { web } from './cards/web.ts';
import { creatureCard } from './creatures.ts';
import { bridge } from './features/bridge.ts';
import { exit } from './features/exit.ts';
import { tunnel } from './features/tunnel.ts';
import { vein } from './features/vein.ts';
import { type ActionCard, feature, type Parts } from './parts.ts';

const creatures = [rat, lindworm, goblin];
const actions: ActionCard[] = [peek, rockfall, swap, web, boots, axe, ...creatures.map(creatureCard)];
// Ladders and holes do nothing by themselves: ways and creature cards look for them.
const features = [bridge, exit, tunnel, vein, feature({ name: 'ladder' }), feature({ name: 'hole' })];

export const STANDARD_PARTS: Parts = {
  actions: new Map(actions.map((card) => [card.name, card])),
  creatures,
  features: new Map(features.map((each) => [each.name, each])),
  added: new Map(),
};
