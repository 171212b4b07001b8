import { times } from '../../apps/web/src/art/scatter.ts';
import * as art from '../../apps/web/src/games/reactor/art/index.ts';
import { FACTIONS } from '../../packages/rules/src/games/reactor/index.ts';
import { atSizes, type Sheets } from './layout.ts';

const LIVERIES = ['saboteur', 'accomplice', 'defender'] as const;

const caskets = (): string[] => FACTIONS.map((faction) => art.casketArt(faction));
const hall = (): string[] => [
  ...art.FLOORS.map(art.floorArt),
  ...art.WALLS.map(art.wallArt),
  ...(['working', 'charged', 'wrecked'] as const).map((look, index) => art.reactorArt(index + 1, look)),
];
const signs = (): string[] => [
  ...art.SIGN_NAMES.map(art.signArt),
  ...times(6, art.dieArt),
  ...[true, false].map(art.defenceDieArt),
];

const pages: Sheets['pages'] = {
  reactor: () =>
    [
      atSizes(caskets(), 385),
      atSizes(
        [
          ...LIVERIES.flatMap((livery) => FACTIONS.map((faction) => art.casketArt(faction, livery))),
          ...FACTIONS.map(art.bustArt),
        ],
        110,
      ),
      atSizes(hall(), 180),
      atSizes(art.EMBLEM_NAMES.map(art.emblemArt), 112),
      atSizes([...LIVERIES.flatMap((livery) => [art.baseArt(livery), art.facingArt(livery)]), art.suspectArt()], 80),
      atSizes(signs(), 46),
    ].join(''),
};

export const reactorSheets: Sheets = { backdrop: art.backdropArt, pages };
