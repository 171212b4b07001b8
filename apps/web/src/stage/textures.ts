import { CanvasSource, Texture } from 'pixi.js';
import { svgUrl } from '../art/svg.ts';
import { inTurn } from '../shell/chores.ts';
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
  isLoading: boolean;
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

  isLoading(art: Art): boolean {
    return this.#entries.get(art.key)?.isLoading ?? false;
  }

  /** Resolves when the art has a texture. One that cannot be drawn is reported, and stays invisible. */
  load(art: Art, density: number): Promise<void> {
    const known = this.#entries.get(art.key);
    if (known) return known.ready;
    const image = new Image();
    const entry: Entry = { art, image, ready: Promise.resolve(), isLoading: true, texture: undefined, density: 0 };
    entry.ready = new Promise<Event>((resolve) => {
      for (const type of ['load', 'error']) image.addEventListener(type, resolve);
      inTurn(() => {
        try {
          image.src = svgUrl(sized(art));
        } catch (error) {
          // A mod's drawing may throw, and the stage must not wait for it.
          resolve(new ErrorEvent('error', { error }));
        }
      });
    }).then((event) => {
      entry.isLoading = false;
      if (event.type === 'error')
        reportError(new Error(`The drawing "${art.key}" is not valid SVG.`, { cause: event }));
      else if (this.#entries.get(art.key) === entry) return this.#draw(entry, density);
      this.#onDrawn();
    });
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
    const context = canvas.getContext('2d', { willReadFrequently: true });
    context?.drawImage(entry.image, 0, 0, canvas.width, canvas.height);
    // A canvas puts off painting until it is read, which for all new textures would be in one frame.
    context?.getImageData(0, 0, 1, 1);
    entry.texture = new Texture({ source: new CanvasSource({ resource: canvas }) });
    this.#onDrawn();
    old?.destroy(true);
  }
}
