export { clashes, demandsOn, isJoin, isOpen, shapeAt, type Tiles } from './fit.ts';
export type { Border, Cell, Edge, Point, Side } from './grid.ts';
export {
  borderOf,
  EDGES,
  makeCell,
  neighbour,
  OPPOSITE,
  parseCell,
  parseEdge,
  pointOf,
  sideOf,
  START,
} from './grid.ts';
export { TUNNEL_REASONS } from './refusals.ts';
export { cardOfShape, chainedTo, parseShape, type Shape, type ShapeSpace, turned } from './shape.ts';
export { cellOf, indexOfSpace, makeSpace, parseSpace, type Space, spacesWith } from './space.ts';
