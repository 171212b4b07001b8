import 'pixi.js/unsafe-eval';
import { type CanvasRenderer, type Container, Ticker, WebGLRenderer } from 'pixi.js';
import type { Size } from './geometry.ts';

type Renderer = WebGLRenderer | CanvasRenderer;

/** After this many lost contexts the device is not trusted with WebGL again. */
const MOST_LOSSES = 2;
const OPTIONS = {
  backgroundColor: 0x0d0b0a,
  // Input and accessibility are the DOM's work, and Pixi's own would keep a ticker running.
  skipExtensionImports: true,
  // Its collector runs on that ticker; textures are freed as they leave the picture instead.
  gcActive: false,
};

for (const ticker of [Ticker.system, Ticker.shared]) {
  ticker.autoStart = false;
  ticker.stop();
}

/** Device pixels to a CSS pixel. */
export function resolution(): number {
  return Math.min(3, window.devicePixelRatio);
}

async function webGlRenderer(): Promise<Renderer | undefined> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false, stencil: true });
  if (!context) return undefined;
  const renderer = new WebGLRenderer();
  // A context can be lost before its first frame, and then the plain canvas serves.
  return renderer.init({ ...OPTIONS, canvas, context }).then(
    () => renderer,
    () => undefined,
  );
}

async function canvasRenderer(): Promise<Renderer> {
  const { CanvasRenderer } = await import('./canvas-renderer.ts');
  const renderer = new CanvasRenderer();
  await renderer.init(OPTIONS);
  return renderer;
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

  /** The canvas is marked `data-whole` from the first frame that lacks no art, which tests and benchmarks wait for. */
  draw(root: Container, { width, height }: Size, isWhole: () => boolean): void {
    const renderer = this.#renderer;
    if (!renderer || width < 1 || height < 1) return;
    const size = `${width}×${height}×${resolution()}`;
    if (renderer.canvas.dataset.size !== size) {
      renderer.canvas.dataset.size = size;
      renderer.resize(width, height, resolution());
    }
    renderer.render(root);
    if (!('whole' in renderer.canvas.dataset) && isWhole()) renderer.canvas.dataset.whole = '';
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
