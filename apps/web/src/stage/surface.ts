import type { Container } from 'pixi.js';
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
  #losses = 0;
  #closed = false;

  /** `onFresh` is called whenever there is a new, blank canvas. */
  constructor(host: HTMLElement, onFresh: () => void) {
    this.#host = host;
    this.#onFresh = onFresh;
    this.#open().catch(reportError);
  }

  draw(root: Container, { width, height }: Size): void {
    const renderer = this.#renderer;
    if (!renderer || width < 1 || height < 1) return;
    const size = `${width}×${height}×${resolution()}`;
    if (renderer.canvas.dataset.size !== size) {
      renderer.canvas.dataset.size = size;
      renderer.resize(width, height, resolution());
    }
    renderer.render(root);
  }

  close(): void {
    this.#closed = true;
    this.#drop();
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
  }
}
