import { times } from '../../apps/web/src/art/scatter.ts';
import * as art from '../../apps/web/src/games/saboteur/art/index.ts';
import {
  ACTIONS,
  DECK,
  GOALS,
  ODD_SHAPES,
  ROLES,
  TOKENS,
} from '../../apps/web/src/games/saboteur/art/test/subjects.ts';
import { atSizes, image, row, type Sheets } from './layout.ts';

/** A mine late in a round, row by row. `_` is an empty cell and `?` a face-down goal. */
const MINE = `
_     ES   EW+bluedoor ESW+crystal  EW     SW           S+ladder  _     ?
S     NS   ES          NSW/E+crystal E/W   NESW         NEW       SW    _
start NESW NS/EW       NEW          ESW    NW/ES        EW        NEW   stone-nw
N/S   NS+greendoor/E NEW EW/S+crystal NESW  N/E/S/W      _         _     _
NE    NEW  W           NE+ladder    NEW    NEW          EW+greendoor EW gold`
  .trim()
  .split(/\s+/);

function tile(shape: string, seed: number): string {
  return art.tileArt(shape, { seed, kind: 'path' });
}

function cell(name: string, seed: number): string {
  const goal = GOALS.find(([known]) => known === name);
  if (goal) return art.goalArt(goal[0], goal[1]);
  if (name === 'start') return art.tileArt('NESW', { seed, kind: 'start' });
  return name === '?' ? art.goalBackArt() : tile(name, seed);
}

function mine(height: number): string {
  const cards = MINE.map((name, seed) => (name === '_' ? '<i></i>' : image(cell(name, seed), height, 'display:block')));
  return `<div style="display:grid;grid-template-columns:repeat(9,max-content);margin:8px">${cards.join('')}</div>`;
}

const actions = (): string[] => ACTIONS.map((card) => art.actionArt(card));
const roles = (): string[] => [...ROLES.map(art.roleArt), art.roleBackArt()];
const portraits = (): string[] => times(12, art.dwarfPortrait);
const tokens = (): string[] => [...TOKENS.map(art.tokenArt), ...ROLES.map(art.roleEmblem), art.rockArt(1)];
const others = (): string[] => [
  cell('start', 0),
  art.goalBackArt(),
  ...GOALS.map(([name, shape]) => art.goalArt(name, shape)),
  art.cardBackArt(),
  art.nuggetBackArt(),
  ...[1, 2, 3].map(art.nuggetArt),
];

const pages: Sheets['pages'] = {
  'saboteur-mine': () => mine(245),
  'saboteur-deck': () => atSizes([...DECK, ...ODD_SHAPES].map(tile), 147),
  'saboteur-actions': () => atSizes(actions(), 357),
  'saboteur-roles': () => atSizes([...roles(), ...others()], 308),
  'saboteur-tokens': () => atSizes(portraits(), 250) + atSizes(tokens(), 150),
  'saboteur-phone': () =>
    `<div style="width:900px">${[
      row([mine(50), mine(70)]),
      atSizes(DECK.map(tile), 50),
      atSizes([...actions(), ...roles(), ...others()], 70),
      atSizes(portraits(), 32) + atSizes(tokens(), 20, 16),
    ].join('')}</div>`,
};

export const saboteurSheets: Sheets = { backdrop: art.backdropArt, pages };
