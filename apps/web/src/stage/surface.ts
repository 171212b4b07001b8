import type { Container, Texture } from 'pixi.js';
import type { Size } from './geometry.ts';
import { canvasRenderer, type Renderer, webGlRenderer } from './renderers.ts';

/** After this many lost contexts the device is not trusted with WebGL again. */
const MOST_LOSSES = 2;

/** Device pixels to a CSS pixel. */
export function resolution(): number {
  return Math.min(3, window.devicePixelRatio);
}

/** The canvas: WebGL where it works, a fresh one when its context is lost, and a 2D one as the last resort. */
export class Surface {
  readonly #host: HTMLElement;
  readonly #onFresh: () => void;
  #renderer: Renderer | undefined;
  #size = '';
  #losses = 0;
  #closed = false;

  /** `onFresh` is called whenever there is a new, blank canvas. */
  constructor(host: HTMLElement, onFresh: () => void) {
    this.#host = host;
    this.#onFresh = onFresh;
    this.#open().catch(reportError);
  }

  /** Does the slow parts of a frame ahead of it: makes room for its pixels, and hands its textures over. */
  prepare(size: Size, textures: readonly Texture[]): void {
    const renderer = this.#sized(size);
    for (const { source } of textures) renderer?.texture.initSource(source);
  }

  draw(root: Container, size: Size): void {
    const renderer = this.#sized(size);
    if (!renderer) return;
    if (renderer.canvas.dataset.size !== this.#size) renderer.canvas.dataset.size = this.#size;
    renderer.render(root);
  }

  close(): void {
    this.#closed = true;
    this.#drop();
  }

  #sized({ width, height }: Size): Renderer | undefined {
    if (!this.#renderer || width < 1 || height < 1) return undefined;
    const size = `${width}×${height}×${resolution()}`;
    if (size !== this.#size) this.#renderer.resize(width, height, resolution());
    this.#size = size;
    return this.#renderer;
  }

  async #open(): Promise<void> {
    const renderer = (this.#losses < MOST_LOSSES && (await webGlRenderer())) || (await canvasRenderer());
    this.#renderer = renderer;
    if (this.#closed) return this.#drop();
    renderer.canvas.dataset.renderer = renderer.name;
    renderer.canvas.addEventListener('webglcontextlost', this.#lost);
    this.#host.append(renderer.canvas);
    this.#onFresh();
  }

  /** A browser may never restore a context, so this does not wait for it. */
  readonly #lost = (): void => {
    this.#losses += 1;
    this.#drop();
    this.#open().catch(reportError);
  };

  #drop(): void {
    this.#renderer?.canvas.removeEventListener('webglcontextlost', this.#lost);
    this.#renderer?.destroy({ removeView: true });
    this.#renderer = undefined;
    this.#size = '';
  }
}
