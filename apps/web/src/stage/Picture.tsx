import { signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { svgUrl } from '../art/svg.ts';
import { hasChores, inTurn } from '../shell/chores.ts';

const BLANK = svgUrl('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>');

/** A deck has only so many drawings, so this stays small. */
const urls = new Map<string, Signal<string>>();

interface PictureProps<Args extends unknown[]> {
  /** The drawing's function, which is called once for the same arguments. */
  readonly of: (...args: Args) => string;
  readonly args: Args;
  readonly class?: string | undefined;
}

const draughtsmen: unknown[] = [];

/** At once, so that nothing flickers, unless there is a queue, as when a board opens. */
function drawn(draw: () => string): Signal<string> {
  if (!hasChores()) return signal(draw());
  const url = signal(BLANK);
  inTurn(() => (url.value = draw()));
  return url;
}

/** A drawing as decoration: what is around it carries the name. */
export function Picture<Args extends unknown[]>({ of, args, class: name }: PictureProps<Args>): VNode {
  if (!draughtsmen.includes(of)) draughtsmen.push(of);
  const key = JSON.stringify([draughtsmen.indexOf(of), args]);
  const url = urls.get(key) ?? drawn(() => svgUrl(of(...args)));
  urls.set(key, url);
  return <img class={name} src={url} alt="" draggable={false} />;
}
