import * as actions from './cards/actions.ts';
import * as attacks from './cards/attacks.ts';
import * as events from './cards/events.ts';
import * as items from './cards/items.ts';
import * as relics from './cards/relics.ts';
import * as treasures from './cards/treasures.ts';
import * as barrierMagus from './encounters/barrier-magus.ts';
import * as beasts from './encounters/beasts.ts';
import * as emperorLich from './encounters/emperor-lich.ts';
import * as hivemind from './encounters/hivemind.ts';
import * as ragnarok from './encounters/ragnarok.ts';
import * as thantigist from './encounters/thantigist.ts';
import * as trials from './encounters/trials.ts';
import { type Part, type Parts, partsOf } from './parts.ts';

const FILES = [
  attacks,
  actions,
  items,
  relics,
  events,
  treasures,
  beasts,
  trials,
  barrierMagus,
  emperorLich,
  hivemind,
  ragnarok,
  thantigist,
];

/** Whatever these files export is a part, so a new one is named nowhere else in the code. */
export const PARTS: Parts = partsOf(FILES.flatMap((file) => Object.values<Part>(file)));
