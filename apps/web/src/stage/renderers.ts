import 'pixi.js/unsafe-eval';
import { type CanvasRenderer, Container, Sprite, Ticker, WebGLRenderer } from 'pixi.js';
import { recoverFromMissingCode } from '../shell/upgrade.ts';

export type Renderer = WebGLRenderer | CanvasRenderer;

const OPTIONS = {
  backgroundColor: 0x0d0b0a,
  // Input and accessibility are the DOM's work, and Pixi's own would keep a ticker running.
  skipExtensionImports: true,
  // Its collector runs on that ticker; textures are freed as they leave the picture instead.
  gcActive: false,
};

/**
 * Pixi's shader has a branch for each texture of a batch, by default 16 or 32. Where WebGL is in software, every pixel
 * takes every branch.
 */
const TEXTURES_IN_A_BATCH = 4;
const PAUSE_MS = 30;

for (const ticker of [Ticker.system, Ticker.shared]) {
  ticker.autoStart = false;
  ticker.stop();
}

let prepared: Promise<WebGLRenderer | undefined> | undefined;

/** Between the slow steps of the set-up. An answer from the server takes several tasks to reach the page, and goes first. */
function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}

async function newWebGlRenderer(): Promise<WebGLRenderer | undefined> {
  await pause();
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false, stencil: true });
  if (!context) return undefined;
  await pause();
  try {
    const renderer = new WebGLRenderer();
    await renderer.init({ ...OPTIONS, canvas, context, width: 1, height: 1 });
    renderer.limits.maxBatchableTextures = TEXTURES_IN_A_BATCH;
    await pause();
    // The first frame compiles the shader.
    const trial = new Container({ children: [new Sprite()] });
    renderer.render(trial);
    trial.destroy({ children: true });
    return renderer;
  } catch {
    // A context can be lost before its first frame, and then the plain canvas serves.
    return undefined;
  }
}

/** Sets WebGL up for the next stage, while the page would otherwise only wait for the server. */
export function prepareRenderer(): void {
  prepared ??= newWebGlRenderer();
}

export async function webGlRenderer(): Promise<Renderer | undefined> {
  const taken = prepared;
  prepared = undefined;
  const renderer = await taken;
  if (renderer && !renderer.gl.isContextLost()) return renderer;
  renderer?.destroy();
  return newWebGlRenderer();
}

export async function canvasRenderer(): Promise<Renderer> {
  const { CanvasRenderer } = await import('./canvas-renderer.ts').catch(async (error: unknown) => {
    await recoverFromMissingCode();
    throw error;
  });
  const renderer = new CanvasRenderer();
  await renderer.init(OPTIONS);
  return renderer;
}
