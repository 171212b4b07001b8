import { BufferImageSource, CanvasSource, Texture, type TextureSource } from 'pixi.js';
import { svgUrl } from '../art/svg.ts';
import { inTurn } from '../shell/chores.ts';
import type { Size } from './geometry.ts';
import { LARGEST } from './painter/largest.ts';
import { orderPainting } from './painter/orders.ts';
import type { Art } from './prop.ts';

/** A texture is drawn this much finer than needed, so that a small zoom costs nothing. */
const HEADROOM = 1.2;
/** Shrunk by more than this, a texture shimmers. */
const MOST_SHRINK = 1.7;
/** Art that is new has to wait behind no more redrawn textures than this. */
const MOST_REDRAWN_AT_ONCE = 8;

interface Entry {
  readonly art: Art;
  markup: string;
  ready: Promise<void>;
  isLoading: boolean;
  texture: Texture | undefined;
  /** Pixels to a world unit. */
  density: number;
}

function loadImage(markup: string): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise((resolve, reject) => {
    image.addEventListener('load', () => resolve(image));
    image.addEventListener('error', reject);
    inTurn(() => (image.src = svgUrl(markup))).catch(reject);
  });
}

/** The browser draws what the painter leaves, such as a mod's picture. */
async function canvasOf(markup: string, size: Size): Promise<HTMLCanvasElement> {
  const image = await loadImage(markup);
  const canvas = Object.assign(document.createElement('canvas'), size);
  // Kept in main memory, where it outlives a lost graphics context.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.drawImage(image, 0, 0, size.width, size.height);
  // A canvas puts off painting until it is read, which for all new textures would be in one frame.
  context?.getImageData(0, 0, 1, 1);
  return canvas;
}

async function sourceOf(markup: string, size: Size): Promise<TextureSource> {
  const pixels = await orderPainting('pixels', markup, size);
  if (!pixels) return new CanvasSource({ resource: await canvasOf(markup, size) });
  return new BufferImageSource({ ...size, resource: new Uint8Array(pixels.data.buffer), format: 'rgba8unorm' });
}

/** Turns drawings into textures, as fine as the zoom needs, and frees those that are no longer used. */
export class Textures {
  readonly #entries = new Map<string, Entry>();
  readonly #redrawing = new Set<Entry>();
  readonly #onDrawn: () => void;

  /** `onDrawn` must move every sprite to its art's current texture, because the old one is destroyed next. */
  constructor(onDrawn: () => void) {
    this.#onDrawn = onDrawn;
  }

  of(art: Art): Texture {
    return this.#entries.get(art.key)?.texture ?? Texture.EMPTY;
  }

  isLoading(art: Art): boolean {
    return this.#entries.get(art.key)?.isLoading ?? false;
  }

  /** Resolves when the art has a texture. One that cannot be drawn is reported, and stays invisible. */
  load(art: Art, density: number): Promise<void> {
    const known = this.#entries.get(art.key);
    if (known) return known.ready;
    const entry: Entry = { art, markup: '', ready: Promise.resolve(), isLoading: true, texture: undefined, density };
    const markup = inTurn(() => art.svg());
    entry.ready = this.#draw(entry, markup, density);
    this.#entries.set(art.key, entry);
    return entry.ready;
  }

  /** Draws the art again if it is too coarse or too fine, unless too many others are being redrawn. */
  sharpen(art: Art, density: number): void {
    const entry = this.#entries.get(art.key);
    if (!entry?.texture || this.#redrawing.has(entry) || this.#redrawing.size >= MOST_REDRAWN_AT_ONCE) return;
    const wanted = Math.min(density, LARGEST / HEADROOM / Math.max(art.width, art.height));
    if (entry.density >= wanted && entry.density <= wanted * MOST_SHRINK) return;
    this.#redrawing.add(entry);
    void this.#draw(entry, Promise.resolve(entry.markup), wanted);
  }

  keepOnly(keys: ReadonlySet<string>): void {
    for (const [key, entry] of this.#entries) {
      if (keys.has(key)) continue;
      entry.texture?.destroy(true);
      this.#entries.delete(key);
    }
  }

  async #draw(entry: Entry, markup: Promise<string>, density: number): Promise<void> {
    const { art, texture: old } = entry;
    entry.density = Math.min(density * HEADROOM, LARGEST / Math.max(art.width, art.height));
    const pixels = (units: number): number => Math.min(LARGEST, Math.ceil(units * entry.density));
    const size = { width: pixels(art.width), height: pixels(art.height) };
    try {
      entry.markup = await markup;
      entry.texture = new Texture({ source: await sourceOf(entry.markup, size) });
    } catch (cause) {
      // A mod's drawing may throw or be no SVG, and the stage must not wait for it.
      reportError(new Error(`The drawing "${art.key}" is not valid SVG.`, { cause }));
    }
    entry.isLoading = false;
    this.#redrawing.delete(entry);
    const isKept = this.#entries.get(art.key) === entry;
    if (isKept) this.#onDrawn();
    if (entry.texture !== old) (isKept ? old : entry.texture)?.destroy(true);
  }
}
