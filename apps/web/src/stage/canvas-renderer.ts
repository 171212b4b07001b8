// A module of its own, so that only a device without WebGL downloads it.
export { CanvasRenderer } from 'pixi.js';
