import type { Text } from '../types.ts';

/** What a lobby may know of an adventure. */
export interface AdventureListing {
  readonly id: string;
  readonly title: Text;
  readonly blurb: Text;
}

export const LAST_LANTERN = {
  title: { en: 'The Last Lantern', de: 'Die letzte Laterne' },
  blurb: {
    en: 'An escort. Bring an old lamplighter and his flame down to the beacon of a drowned city.',
    de: 'Ein Geleit. Bringt einen alten Laternenanzünder und seine Flamme zum Leuchtfeuer einer versunkenen Stadt.',
  },
};

export const BRASS_MAZE = {
  title: { en: 'The Brass Maze', de: 'Das Messinglabyrinth' },
  blurb: {
    en: 'A maze. Its walls move, its maker left clues, and not every way out is open to all.',
    de: 'Ein Labyrinth. Seine Wände wandern, seine Erbauerin hinterließ Hinweise, und nicht jeder Ausgang steht allen offen.',
  },
};

export const ADVENTURES: readonly AdventureListing[] = [
  { id: 'last-lantern', ...LAST_LANTERN },
  { id: 'brass-maze', ...BRASS_MAZE },
];
