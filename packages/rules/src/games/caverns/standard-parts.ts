import * as actions from './cards/actions/index.ts';
import * as attacks from './cards/attacks/index.ts';
import * as items from './cards/items/index.ts';
import { LAIRS } from './creatures/index.ts';
import * as events from './events/index.ts';
import { type Part, type Parts, partsOf } from './parts.ts';
import * as relics from './relics/index.ts';
import * as treasures from './treasures/index.ts';
import * as trials from './trials/index.ts';

export const PARTS: Parts = partsOf([
  ...[attacks, actions, items, relics, events, treasures, trials].flatMap((folder) => Object.values<Part>(folder)),
  ...LAIRS.flatMap(({ rule }) => rule ?? []),
]);
