import { lateCave, lateMine } from '../../test/browser/tunnels/late-positions.ts';

export interface Title {
  readonly title: string;
  /** A crowded position at a full table. The rigged server tells these apart by their number of seats. */
  readonly late?: { readonly hands: readonly unknown[] };
  readonly pans: boolean;
}

const HAND = ['NESW', 'rockfall'];
const BROKEN = ['break-pick', 'break-lamp'];

export const TITLES: Readonly<Record<string, Title>> = {
  'dark-cave': { title: 'The Dark Cave', late: lateCave(HAND, ['NW', 'NW']), pans: true },
  saboteur: { title: 'Saboteur', late: lateMine('fenced', 10, HAND, BROKEN), pans: true },
  'saboteur-2': { title: 'Saboteur 2', late: lateMine('sprawling', 12, HAND, BROKEN), pans: true },
  caverns: { title: 'Caverns', pans: false },
  reactor: { title: 'Sabotage Mission', pans: true },
};
