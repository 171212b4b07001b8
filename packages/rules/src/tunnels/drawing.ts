import { distinct } from '../list.ts';
import type { Tiles } from './fit.ts';
import { type Cell, EDGES, makeCell, pointOf } from './grid.ts';
import { parseShape } from './shape.ts';

const WIDTH = 9;
const MARGIN = 6;
/** Indexed by the open edges as bits: N is 1, E 2, S 4 and W 8. */
const JUNCTIONS = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';
const SIDE = (WIDTH - 1) / 2;

const centred = (text: string): string => text.padStart((WIDTH + text.length) >> 1).padEnd(WIDTH);

/** Three lines: who stands there at the upper left, the path, and the first letters of a feature below. */
function drawTile(text: string, figures: string): string[] {
  const { open, spaces } = parseShape(text);
  const [north, east, south, west] = EDGES.map((edge) => open[edge] !== undefined);
  const bits = [north, east, south, west].reduce((sum, isOpen, bit) => sum + (isOpen ? 1 << bit : 0), 0);
  const [across, down] = spaces.length > 1 ? ['┄', '┆'] : ['─', '│'];
  const feature = spaces.flatMap(({ features }) => features)[0] ?? '';
  return [
    figures.slice(0, SIDE).padStart(SIDE) + (north ? down : ' ') + figures.slice(SIDE, WIDTH - 1).padEnd(SIDE),
    (west ? across : ' ').repeat(SIDE) + JUNCTIONS.charAt(bits) + (east ? across : ' ').repeat(SIDE),
    ' '.repeat(SIDE) + (south ? down : ' ') + feature.slice(0, SIDE).padEnd(SIDE),
  ];
}

/** The table as text, for a terminal. Rows and columns with no card are left out; cards of several spaces are dashed. */
export function drawTiles(
  tiles: Tiles,
  faceDown: Readonly<Record<Cell, string>>,
  figuresOn: (cell: Cell) => string,
): string {
  const points = Object.keys({ ...tiles, ...faceDown }).map(pointOf);
  const [xs = [], ys = []] = (['x', 'y'] as const).map((axis) =>
    distinct(points.map((point) => point[axis])).sort((a, b) => a - b),
  );
  const drawCell = (cell: Cell): string[] => {
    const [tile, goal] = [tiles[cell], faceDown[cell]];
    if (tile !== undefined) return drawTile(tile, figuresOn(cell));
    return ['', goal === undefined ? '' : `(${goal.slice(0, WIDTH - 2)})`, ''].map(centred);
  };
  const rows = ys.flatMap((y) => {
    const cells = xs.map((x) => drawCell(makeCell(x, y)));
    return [0, 1, 2].map(
      (line) => (line === 1 ? `${y} ` : '').padStart(MARGIN) + cells.map((lines) => lines[line]).join(''),
    );
  });
  const header = ' '.repeat(MARGIN) + xs.map((x) => centred(String(x))).join('');
  return [header, ...rows].map((line) => line.trimEnd()).join('\n');
}
