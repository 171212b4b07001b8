import type { Point, Size } from './geometry.ts';

/** A drawing, with its size in world units. Two with one key are the same. */
export interface Art extends Size {
  readonly key: string;
  svg(): string;
}

/** One thing on the stage, placed by its middle. */
export interface Prop extends Point {
  /** A prop that keeps its key from one picture to the next glides to its new place. */
  readonly key: string;
  readonly art: Art;
  /** Higher is nearer. */
  readonly layer: number;
  /** Props of one group are nudged together. By default a prop is a group of its own, named by its key. */
  readonly group?: string;
  readonly scale?: number;
  readonly alpha?: number;
  readonly rotation?: number;
  /** Light, which adds to what is beneath. */
  readonly glows?: boolean;
}

/** A passing change to a prop: offsets are added, `scale`, `squeeze` (of the width) and `alpha` multiply. */
export interface Nudge {
  readonly x?: number;
  readonly y?: number;
  readonly rotation?: number;
  readonly scale?: number;
  readonly squeeze?: number;
  readonly alpha?: number;
}

/** A nudge for each moment from 0 to 1. */
export type Motion = (t: number) => Nudge;

/** How one picture becomes the next. What has no motion of its own glides, or fades in or out. */
export interface Change {
  readonly ms: number;
  /** By group. */
  readonly motions?: Readonly<Record<string, Motion>>;
  /** Props that are seen only during the change. */
  readonly extras?: readonly (Prop & { readonly motion: Motion })[];
}
