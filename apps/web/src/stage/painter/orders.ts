import type { Size } from '../geometry.ts';
import type { Delivery, Order, Paintings } from './painter.ts';

const waiting = new Map<number, (painting: Delivery['painting']) => void>();
let ordered = 0;
/** Null once it has failed, as when its file could not be fetched. */
let painter: Worker | null | undefined;

function giveUp(): void {
  painter = null;
  for (const deliver of waiting.values()) deliver(undefined);
  waiting.clear();
}

/** Starts the worker ahead of its first order. */
export function startPainter(): void {
  if (painter !== undefined) return;
  painter = new Worker(new URL('./painter.ts', import.meta.url), { type: 'module' });
  painter.addEventListener('error', giveUp);
  painter.addEventListener('messageerror', giveUp);
  painter.addEventListener('message', ({ data: { id, painting } }: MessageEvent<Delivery>) => {
    waiting.get(id)?.(painting);
    waiting.delete(id);
  });
}

/** Has a drawing painted by the worker, at a size in pixels. Gives nothing if the browser has to draw it instead. */
export function orderPainting<Form extends keyof Paintings>(
  form: Form,
  markup: string,
  { width, height }: Size,
): Promise<Paintings[Form] | undefined> {
  startPainter();
  if (!painter) return Promise.resolve(undefined);
  const id = ordered++;
  painter.postMessage({ id, form, markup, width, height } satisfies Order, []);
  return new Promise((resolve) => waiting.set(id, (painting) => resolve(painting as Paintings[Form] | undefined)));
}
