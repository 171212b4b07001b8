import { CanvasSource, Texture } from 'pixi.js';
import { svgUrl } from '../art/svg.ts';
import type { Art } from './prop.ts';

/** Pixels along a texture's longer side. */
const LARGEST = 1400;
/** A texture is drawn this much finer than needed, so that a small zoom costs nothing. */
const HEADROOM = 1.2;
/** Shrunk by more than this, a texture shimmers. */
const MOST_SHRINK = 1.7;

interface Entry {
  readonly art: Art;
  readonly image: HTMLImageElement;
  ready: Promise<void>;
  texture: Texture | undefined;
  /** Pixels to a world unit; 0 until drawn. */
  density: number;
}

/** Firefox draws no SVG on a canvas unless it states a size. */
function sized(art: Art): string {
  const svg = art.svg();
  return /^<svg[^>]*\swidth=/.test(svg) ? svg : svg.replace('<svg', `<svg width="${art.width}" height="${art.height}"`);
}

/** Turns drawings into textures, as fine as the zoom needs, and frees those that are no longer used. */
export class Textures {
  readonly #entries = new Map<string, Entry>();
  readonly #onDrawn: () => void;

  /** `onDrawn` must move every sprite to its art's current texture, because the old one is destroyed next. */
  constructor(onDrawn: () => void) {
    this.#onDrawn = onDrawn;
  }

  of(art: Art): Texture {
    return this.#entries.get(art.key)?.texture ?? Texture.EMPTY;
  }

  has(art: Art): boolean {
    return this.of(art) !== Texture.EMPTY;
  }

  /** Resolves when the art has a texture. One that cannot be drawn is reported, and stays invisible. */
  load(art: Art, density: number): Promise<void> {
    const known = this.#entries.get(art.key);
    if (known) return known.ready;
    const entry: Entry = { art, image: new Image(), ready: Promise.resolve(), texture: undefined, density: 0 };
    entry.ready = new Promise((resolve) => {
      entry.image.addEventListener('load', () => {
        if (this.#entries.get(art.key) === entry) this.#draw(entry, density);
        resolve();
      });
      entry.image.addEventListener('error', () => {
        reportError(new Error(`The drawing "${art.key}" is not valid SVG.`));
        resolve();
      });
    });
    entry.image.src = svgUrl(sized(art));
    this.#entries.set(art.key, entry);
    return entry.ready;
  }

  /** Draws the art again if it is too coarse or too fine. Says whether it did. */
  sharpen(art: Art, density: number): boolean {
    const entry = this.#entries.get(art.key);
    if (!entry?.texture) return false;
    const wanted = Math.min(density, LARGEST / HEADROOM / Math.max(art.width, art.height));
    if (entry.density >= wanted && entry.density <= wanted * MOST_SHRINK) return false;
    this.#draw(entry, wanted);
    return true;
  }

  keepOnly(keys: ReadonlySet<string>): void {
    for (const [key, entry] of this.#entries) {
      if (keys.has(key)) continue;
      entry.texture?.destroy(true);
      this.#entries.delete(key);
    }
  }

  #draw(entry: Entry, density: number): void {
    const { art, texture: old } = entry;
    entry.density = Math.min(density * HEADROOM, LARGEST / Math.max(art.width, art.height));
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(art.width * entry.density);
    canvas.height = Math.ceil(art.height * entry.density);
    // Kept in main memory, where it outlives a lost graphics context.
    canvas.getContext('2d', { willReadFrequently: true })?.drawImage(entry.image, 0, 0, canvas.width, canvas.height);
    entry.texture = new Texture({ source: new CanvasSource({ resource: canvas }) });
    this.#onDrawn();
    old?.destroy(true);
  }
}
