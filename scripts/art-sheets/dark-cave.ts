import { heroArt, logoArt } from '../../apps/web/src/art/brand.ts';
import { iconArt } from '../../apps/web/src/art/icon.ts';
import { scatter, times } from '../../apps/web/src/art/scatter.ts';
import { spacePoints } from '../../apps/web/src/art/tunnels.ts';
import * as art from '../../apps/web/src/games/dark-cave/art/index.ts';
import {
  ACTIONS,
  CREATURES,
  DECK,
  ODD_SHAPES,
  ROLES,
  TOKENS,
} from '../../apps/web/src/games/dark-cave/art/test/subjects.ts';
import { parseShape } from '../../packages/rules/src/tunnels/index.ts';
import { atSizes, image, row, type Sheets } from './layout.ts';

const CLANS = ['yellow', 'blue'] as const;

/** Cards under their names, with a ring on each standing point. */
function labelled(shapes: readonly string[], height: number): string {
  const cards = shapes.map((shape, seed) => {
    const rings = spacePoints(shape).map(
      ({ x, y }) => `<circle cx="${x}" cy="${y}" r="3" fill="none" stroke="red" stroke-width="2"/>`,
    );
    const overlay = `<svg viewBox="0 0 200 280" height="${height}" style="position:absolute">${rings.join('')}</svg>`;
    return `<div>${overlay}${image(art.tileArt(shape, { seed, kind: 'path' }), height, 'display:block')}${shape}</div>`;
  });
  return row(cards);
}

/** A cave of 9 by 5 cards whose edges all match, with figures in it. */
function cave(height: number): string {
  const roll = scatter(5);
  const isOpen = (shape: string, edge: 'N' | 'E' | 'S' | 'W'): boolean => edge in parseShape(shape).open;
  const fixed: Record<number, [string, 'start' | 'goal']> = { 0: ['NESW+exit', 'goal'], 22: ['NESW+ladder', 'start'] };
  const laid: string[] = [];
  const cards = times(45, (index) => {
    const [west, north] = [index % 9 ? laid[index - 1] : undefined, laid[index - 9]];
    const fits = DECK.filter(
      (shape) =>
        (!west || isOpen(shape, 'W') === isOpen(west, 'E')) &&
        (!north || isOpen(shape, 'N') === isOpen(north, 'S')) &&
        (!fixed[index + 1] || isOpen(shape, 'E')) &&
        (!fixed[index + 9] || isOpen(shape, 'S')),
    );
    const [shape, kind] = fixed[index] ?? [fits[Math.floor(roll(0, fits.length))] ?? 'NESW', 'path' as const];
    laid.push(shape);
    const { x, y } = spacePoints(shape)[0] ?? { x: 0, y: 0 };
    const stand = `position:absolute;z-index:1;left:${x / 2}%;top:${y / 2.8}%;translate:-50% -80%`;
    const dwarf = index % 5 === 1 && art.dwarfArt((index - 1) / 5, index % 2 ? 'yellow' : 'blue');
    const figure = dwarf || (index % 15 === 4 && art.creatureArt(CREATURES[(index - 4) / 15] ?? ''));
    const card = index === 44 ? art.goalBackArt() : art.tileArt(shape, { seed: index, kind });
    return `<div style="position:relative">${image(card, height, 'display:block')}${figure ? image(figure, height * 0.4, stand) : ''}</div>`;
  });
  return `<div style="display:grid;grid-template-columns:repeat(9,max-content);margin:8px">${cards.join('')}</div>`;
}

const pages: Sheets['pages'] = {
  deck: () => labelled(DECK, 175),
  odd: () => labelled(ODD_SHAPES, 252),
  cave: () => cave(245),
  phone: () => row([cave(70), cave(105)]),
  features: () =>
    atSizes(
      [
        art.tileArt('NESW+ladder', { seed: 0, kind: 'start' }),
        ...['NESW+exit', 'NW+hole', 'NES+vein'].map((shape, seed) => art.tileArt(shape, { seed, kind: 'goal' })),
        ...['NS+bridge/EW', 'N-.+bridge-S/E-.-W', 'N-E-.+tunnel-S-W', 'N-E+ladder'].map((shape, seed) =>
          art.tileArt(shape, { seed, kind: 'path' }),
        ),
      ],
      532,
      70,
    ),
  dwarfs: () =>
    atSizes(
      times(8, (index) => art.dwarfArt(index, index % 2 ? 'blue' : 'yellow')),
      440,
      60,
      28,
    ) +
    atSizes(
      times(8, (index) => art.dwarfPortrait(index, CLANS[index % 3] ?? null)),
      180,
      40,
    ),
  tokens: () =>
    atSizes(
      CREATURES.map((name) => art.creatureArt(name)),
      460,
      32,
    ) +
    atSizes(
      [
        ...TOKENS.map(art.tokenArt),
        ...[2, 1].map(art.webArt),
        ...[1, 2].map(art.rockArt),
        ...CLANS.map(art.clanEmblem),
      ],
      164,
      24,
    ),
  actions: () =>
    atSizes(
      ACTIONS.map((card) => art.actionArt(card)),
      420,
      90,
    ),
  roles: () =>
    atSizes(
      [...ROLES.map(art.roleArt), art.goalBackArt(), ...CLANS.map(art.roleBackArt), ...[1, 2, 3].map(art.cardBackArt)],
      420,
      90,
    ),
  brand: () =>
    atSizes([heroArt()], 620) +
    row(
      [320, 48, 16].flatMap((size) => [logoArt(), iconArt('tab'), iconArt('maskable')].map((svg) => image(svg, size))),
    ),
};

export const darkCaveSheets: Sheets = { backdrop: art.backdropArt, pages };
