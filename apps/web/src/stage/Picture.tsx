import type { VNode } from 'preact';
import { svgUrl } from '../art/svg.ts';

/** A deck has only so many drawings, so this stays small. */
const urls = new Map<string, string>();

interface PictureProps<Args extends unknown[]> {
  /** The drawing's function, which is called once for the same arguments. */
  readonly of: (...args: Args) => string;
  readonly args: Args;
  readonly class?: string | undefined;
}

const draughtsmen: unknown[] = [];

/** A drawing as decoration: what is around it carries the name. */
export function Picture<Args extends unknown[]>({ of, args, class: name }: PictureProps<Args>): VNode {
  if (!draughtsmen.includes(of)) draughtsmen.push(of);
  const key = JSON.stringify([draughtsmen.indexOf(of), args]);
  const url = urls.get(key) ?? svgUrl(of(...args));
  urls.set(key, url);
  return <img class={name} src={url} alt="" draggable={false} />;
}
