import { InputError } from '../input-error.ts';
import { at, byText } from '../list.ts';
import { remembered } from '../remembered.ts';
import { type Edge, EDGES, OPPOSITE } from './grid.ts';

/** Where one figure can stand on a card. */
export interface ShapeSpace {
  readonly edges: readonly Edge[];
  readonly features: readonly string[];
  /** Spaces that follow each other in one part are joined by a dotted line. Parts are not joined. */
  readonly part: number;
  /** What follows the colon in `x,y:name`. */
  readonly name: string;
}

/** A path card as it lies. */
export interface Shape {
  /** One spelling for each meaning. */
  readonly text: string;
  readonly spaces: readonly ShapeSpace[];
  /** For each open edge, the index of the space that touches it. */
  readonly open: Readonly<Partial<Record<Edge, number>>>;
  /** The open edges as bits, in the order of `EDGES`. */
  readonly openings: number;
}

type Link = Pick<ShapeSpace, 'edges' | 'features'>;

const MAX_SHAPE_LENGTH = 80;
const MAX_SPACES = 9;
const NAMING_FEATURES = ['tunnel', 'bridge'];

function parseLink(text: string): Link {
  const [letters = '', ...features] = text.toLowerCase().split('+');
  if (!/^([nesw]+|\.)$/.test(letters) || features.some((feature) => !/^[a-z]+$/.test(feature))) {
    throw new InputError([], `"${text}" is not a space: write edges (N, E, S, W) or ".", then any "+feature"`);
  }
  return { edges: EDGES.filter((edge) => letters.includes(edge.toLowerCase())), features: features.sort(byText) };
}

function makeChain(chain: readonly Link[]): string {
  return chain.map(({ edges, features }) => [edges.join('') || '.', ...features].join('+')).join('-');
}

/** Orders spellings clockwise from the north. */
function byCompass(a: string, b: string): number {
  const rank = (text: string): string => text.replace(/[NESW.]/g, (letter) => String('NESW.'.indexOf(letter)));
  return byText(rank(a), rank(b));
}

function nameSpaces(links: readonly Omit<ShapeSpace, 'name'>[]): ShapeSpace[] {
  const plain = links.map(
    ({ edges, features }) => NAMING_FEATURES.find((name) => features.includes(name)) ?? edges[0] ?? 'C',
  );
  return links.map((link, index) => {
    const name = at(plain, index);
    const earlier = plain.slice(0, index).filter((other) => other === name).length;
    return { ...link, name: earlier === 0 ? name : `${name}${earlier + 1}` };
  });
}

function shapeOfChains(chains: readonly (readonly Link[])[]): Shape {
  const parts = chains
    .map((chain) => (byCompass(makeChain(chain), makeChain(chain.toReversed())) <= 0 ? chain : chain.toReversed()))
    .sort((a, b) => byCompass(makeChain(a), makeChain(b)));
  const spaces = nameSpaces(parts.flatMap((chain, part) => chain.map((link) => ({ ...link, part }))));
  const open = Object.fromEntries(spaces.flatMap(({ edges }, index) => edges.map((edge) => [edge, index])));
  const openings = EDGES.reduce((bits, edge, index) => (edge in open ? bits | (1 << index) : bits), 0);
  return { text: parts.map(makeChain).join('/'), spaces, open, openings };
}

function chainsOf(text: string): Link[][] {
  if (text.length > MAX_SHAPE_LENGTH) throw new InputError([], `a shape has at most ${MAX_SHAPE_LENGTH} characters`);
  const tight = text.normalize('NFKC').replace(/\s+/g, '');
  const chains = tight.split('/').map((part) => part.split('-').map(parseLink));
  const letters = tight.toUpperCase().replace(/\+[A-Z]+|[^A-Z]/g, '');
  if (letters === '') throw new InputError([], `"${tight}" has no open edge`);
  if (new Set(letters).size < letters.length) throw new InputError([], `"${tight}" names an edge twice`);
  if (chains.flat().length > MAX_SPACES) throw new InputError([], `a shape has at most ${MAX_SPACES} spaces`);
  return chains;
}

/** Reads a shape in any letter case, order and spacing. Throws an `InputError`. */
export const parseShape: (text: string) => Shape = remembered((text) => shapeOfChains(chainsOf(text)));

/** The shape after a half turn. */
export const turned: (text: string) => string = remembered((text) => {
  const turn = (link: Link): Link => ({ ...link, edges: EDGES.filter((edge) => link.edges.includes(OPPOSITE[edge])) });
  return shapeOfChains(chainsOf(text).map((chain) => chain.map(turn))).text;
});

/** The name of the card that lies this way or the other way up. */
export const cardOfShape: (text: string) => string = remembered((text) =>
  at([parseShape(text).text, turned(text)].sort(byCompass), 0),
);

/** The spaces that a dotted line joins to the one at `index`. */
export function chainedTo({ spaces }: Shape, index: number): number[] {
  return [index - 1, index + 1].filter((other) => other >= 0 && spaces[other]?.part === at(spaces, index).part);
}
