// The worker that paints drawings, so that the page's own thread need not read them.
import type { Size } from '../geometry.ts';
import { type Canvas, newCanvas, paint } from './brush.ts';
import { LARGEST } from './largest.ts';
import { parseShapes } from './shapes.ts';

/** Only workers have it, and the page's types are a window's. */
declare const FileReaderSync: new () => { readAsDataURL(blob: Blob): string };

/** What can be ordered: pixels for a texture, or a `data:` URL for an `<img>`. */
export interface Paintings {
  /** Not an ImageBitmap, since WebKit may hand one from a worker to WebGL as black. */
  readonly pixels: ImageData;
  readonly url: string;
}

/** Its size is in pixels. */
export interface Order extends Size {
  readonly id: number;
  readonly form: keyof Paintings;
  readonly markup: string;
}

export interface Delivery {
  readonly id: number;
  /** Nothing if the browser has to draw this one itself. */
  readonly painting: Paintings[keyof Paintings] | undefined;
}

/** Gives nothing in a browser that answers with noise when a canvas is read, as some do to foil fingerprinting. */
function newSheet(): Canvas | undefined {
  const canvas = newCanvas({ width: LARGEST, height: LARGEST });
  canvas.fillRect(0, 0, 1, 1);
  return canvas.getImageData(0, 0, 1, 1).data.join() === '0,0,0,255' ? canvas : undefined;
}

/** Every order is painted on this one canvas. For each new one, Chromium may wait for the page's busy thread. */
let sheet = newSheet();

async function urlOf(pixels: ImageData): Promise<string> {
  const bitmap = await createImageBitmap(pixels);
  const frame = new OffscreenCanvas(bitmap.width, bitmap.height);
  frame.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  return new FileReaderSync().readAsDataURL(await frame.convertToBlob());
}

async function fulfil({ form, markup, width, height }: Order): Promise<Delivery['painting']> {
  const drawing = parseShapes(markup);
  if (!sheet || !drawing || Math.max(width, height) > LARGEST) return undefined;
  try {
    const pixels = paint(sheet, drawing, { width, height });
    return form === 'pixels' ? pixels : await urlOf(pixels);
  } catch {
    sheet = newSheet();
    return undefined;
  }
}

async function deliver(order: Order): Promise<void> {
  const painting = await fulfil(order).catch(() => undefined);
  postMessage({ id: order.id, painting } satisfies Delivery, {
    transfer: typeof painting === 'object' ? [painting.data.buffer] : [],
  });
}

// One at a time, or a URL would be finished only after every order that came behind it.
let queue = Promise.resolve();
addEventListener('message', ({ data }: MessageEvent<Order>) => void (queue = queue.then(() => deliver(data))));
