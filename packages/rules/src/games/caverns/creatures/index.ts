import type { Lair } from '../lair.ts';
import { barrierMagus } from './barrier-magus.ts';
import { dragon } from './dragon.ts';
import { emperorLich } from './emperor-lich.ts';
import { goldGoblin } from './gold-goblin.ts';
import { golem } from './golem.ts';
import { gorgon } from './gorgon.ts';
import { hivemind } from './hivemind.ts';
import { hydra } from './hydra.ts';
import { mimic } from './mimic.ts';
import { minotaur } from './minotaur.ts';
import { mirrorKnight } from './mirror-knight.ts';
import { ogre } from './ogre.ts';
import { penitent } from './penitent.ts';
import { powderBeetle } from './powder-beetle.ts';
import { ragnarok } from './ragnarok.ts';
import { thantigist } from './thantigist.ts';
import { troll } from './troll.ts';
import { vampire } from './vampire.ts';
import { wisp } from './wisp.ts';
import { wolfPack } from './wolf-pack.ts';

/** In the order of the page's help. */
export const LAIRS: readonly Lair[] = [
  ogre,
  troll,
  mimic,
  powderBeetle,
  mirrorKnight,
  golem,
  wisp,
  goldGoblin,
  dragon,
  gorgon,
  vampire,
  minotaur,
  penitent,
  thantigist,
  ragnarok,
  barrierMagus,
  wolfPack,
  hydra,
  hivemind,
  emperorLich,
];
