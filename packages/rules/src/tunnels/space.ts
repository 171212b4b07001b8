import { at } from '../list.ts';
import { rememberedFor } from '../remembered.ts';
import type { Tiles } from './fit.ts';
import { type Cell, parseCell, parseEdge } from './grid.ts';
import { parseShape, type Shape } from './shape.ts';

/**
 * `x,y` on a card with a single space or a face-down goal, otherwise `x,y:name`.
 * @pattern ^-?\d+,-?\d+(:.+)?$
 */
export type Space = string;

export function cellOf(space: Space): Cell {
  const colon = space.indexOf(':');
  return colon < 0 ? space : space.slice(0, colon);
}

/** The one spelling of a space that states hold. */
export function makeSpace(cell: Cell, shape: Shape, index: number): Space {
  return shape.spaces.length === 1 ? cell : `${cell}:${at(shape.spaces, index).name}`;
}

/** Reads a space as people type it, without yet knowing the card. */
export function parseSpace(text: string): Space | undefined {
  const [cellText = '', name, ...extra] = text.replace(/\s+/g, '').split(':');
  const cell = parseCell(cellText);
  if (cell === undefined || extra.length > 0) return undefined;
  if (name === undefined) return cell;
  if (!/^[a-z]{1,20}\d?$/i.test(name)) return undefined;
  return `${cell}:${/^[neswc]\d?$/i.test(name) ? name.toUpperCase() : name.toLowerCase()}`;
}

/** Which of a card's spaces is meant: by its name, any edge that it touches, or any feature that it has. */
export function indexOfSpace(shape: Shape, space: Space): number | undefined {
  const colon = space.indexOf(':');
  if (colon < 0) return shape.spaces.length === 1 ? 0 : undefined;
  const name = space.slice(colon + 1);
  const named = shape.spaces.findIndex((candidate) => candidate.name === name);
  if (named >= 0) return named;
  const edge = parseEdge(name);
  if (edge) return shape.open[edge];
  const featured = shape.spaces.findIndex(({ features }) => features.includes(name));
  return featured >= 0 ? featured : undefined;
}

function findSpaces(tiles: Tiles, feature: string | null): Space[] {
  const spaces: Space[] = [];
  const cells = Object.keys(tiles);
  Object.values(tiles).forEach((text, place) => {
    if (feature !== null && !text.includes(feature)) return;
    const shape = parseShape(text);
    shape.spaces.forEach(({ features }, index) => {
      if (feature === null || features.includes(feature)) spaces.push(makeSpace(at(cells, place), shape, index));
    });
  });
  return spaces;
}

const spacesByFeature = rememberedFor((_: Tiles) => new Map<string | null, readonly Space[]>());

/** The face-up spaces that have a feature, or all of them. Kept for as long as the tiles stay the same. */
export function spacesWith(tiles: Tiles, feature: string | null): readonly Space[] {
  const known = spacesByFeature(tiles);
  let spaces = known.get(feature);
  if (!spaces) known.set(feature, (spaces = findSpaces(tiles, feature)));
  return spaces;
}
