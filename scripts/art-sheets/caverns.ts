import { times } from '../../apps/web/src/art/scatter.ts';
import { ACTIONS, ATTACKS, ITEMS } from '../../apps/web/src/games/caverns/art/emblems/cards.ts';
import { EVENTS, RELICS, SIGNS } from '../../apps/web/src/games/caverns/art/emblems/fortunes.ts';
import { wallArt } from '../../apps/web/src/games/caverns/art/hall.ts';
import * as art from '../../apps/web/src/games/caverns/art/index.ts';
import { atSizes, type Sheets } from './layout.ts';

const figures = (): string[] => [...[...art.LOOKS, 'a stranger'].map((look) => art.figureArt(look)), art.risenArt(0)];
const party = (): string[] => [
  ...times(6, art.heroArt),
  ...['heiress', 'lamplighter'].map(art.travellerArt),
  art.graveArt(),
];
const cards = (): string[] => [
  ...Object.keys(ATTACKS).map((id) => art.cardArt(id, 'attack')),
  ...Object.keys(ACTIONS).map((id) => art.cardArt(id, 'action')),
  ...Object.keys(ITEMS).map((id) => art.cardArt(id, 'item')),
  art.cardBackArt(),
];
const emblems = (): string[] => Object.keys({ ...EVENTS, ...RELICS, ...SIGNS }).map((id) => art.emblemArt(id));

const pages: Sheets['pages'] = {
  'caverns-creatures': () => atSizes(figures().slice(0, 20), 308),
  'caverns-places': () => atSizes(figures().slice(20), 308) + atSizes(party(), 165),
  'caverns-cards': () => atSizes(cards(), 205) + atSizes(emblems(), 122),
  'caverns-phone': () =>
    `<div style="width:900px">${atSizes(figures(), 70) + atSizes(party(), 48) + atSizes(cards(), 70) + atSizes(emblems(), 20)}</div>`,
};

export const cavernsSheets: Sheets = { backdrop: wallArt, pages };
