import { svgPathBbox } from 'svg-path-bbox';
import type { Size } from '../geometry.ts';
import type { Shape } from './shapes.ts';

export type Canvas = OffscreenCanvasRenderingContext2D;

/** One drawing as it is being painted, with its size in pixels. */
interface Job extends Size {
  /** Gradients and clips, by the `url(#id)` that refers to them. */
  readonly definitions: ReadonlyMap<string, Shape>;
}

export function newCanvas({ width, height }: Size): Canvas {
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('There is no room for another canvas.');
  return Object.assign(canvas, { lineJoin: 'round' });
}

function matrixOf(transform: string): DOMMatrix {
  const matrix = new DOMMatrix();
  for (const [, name, list = ''] of transform.matchAll(/(\w+)\((.*?)\)/g)) {
    const numbers = list.split(' ').map(Number);
    if (name === 'translate') matrix.translateSelf(numbers[0], numbers[1]);
    else if (name === 'scale') matrix.scaleSelf(numbers[0], numbers[1]);
    else if (name === 'rotate') matrix.rotateSelf(numbers[0]);
    else matrix.multiplySelf(new DOMMatrix(numbers));
  }
  return matrix;
}

function withStops(canvas: Canvas, gradient: CanvasGradient, { children }: Shape): CanvasGradient {
  for (const { attributes } of children) {
    // The canvas gives any colour back as `#rrggbb`.
    canvas.fillStyle = attributes['stop-color'] ?? '';
    const alpha = Math.round(Number(attributes['stop-opacity']) * 255).toString(16);
    gradient.addColorStop(Math.min(1, Number(attributes['offset'])), canvas.fillStyle + alpha.padStart(2, '0'));
  }
  return gradient;
}

/** From the circle of radius 1 around the origin to the ellipse that a gradient covers. */
function frameOf({ attributes: { gradientTransform } }: Shape, d: string): DOMMatrix {
  if (gradientTransform) return matrixOf(gradientTransform);
  const [left, top, right, bottom] = svgPathBbox(d);
  return new DOMMatrix([right - left, 0, 0, bottom - top, left + right, top + bottom].map((twice) => twice / 2));
}

/** A canvas cannot stretch a gradient, so the canvas is stretched, and the path is shrunk to make up for it. */
function fillWithGradient(canvas: Canvas, gradient: Shape, d: string, rule: CanvasFillRule): void {
  const frame = frameOf(gradient, d);
  const path = new Path2D();
  path.addPath(new Path2D(d), frame.inverse());
  canvas.save();
  canvas.setTransform(canvas.getTransform().multiply(frame));
  const isLinear = gradient.tag === 'linearGradient';
  const unit = isLinear ? canvas.createLinearGradient(0, -1, 0, 1) : canvas.createRadialGradient(0, 0, 0, 0, 0, 1);
  canvas.fillStyle = withStops(canvas, unit, gradient);
  canvas.fill(path, rule);
  canvas.restore();
}

function paintPath(canvas: Canvas, { attributes }: Shape, { definitions }: Job): void {
  const { d = '', fill = '#000', stroke } = attributes;
  const path = new Path2D(d);
  function paintFill(): void {
    const rule = attributes['fill-rule'] === 'evenodd' ? 'evenodd' : 'nonzero';
    const gradient = definitions.get(fill);
    canvas.globalAlpha = Number(attributes['fill-opacity'] ?? 1);
    if (gradient) return fillWithGradient(canvas, gradient, d, rule);
    canvas.fillStyle = fill;
    canvas.fill(path, rule);
  }
  function paintStroke(colour: string): void {
    if (definitions.has(colour)) throw new Error('A stroke cannot have a gradient.');
    canvas.globalAlpha = Number(attributes['stroke-opacity'] ?? 1);
    canvas.lineWidth = Number(attributes['stroke-width'] ?? 1);
    canvas.lineCap = attributes['stroke-linecap'] === 'butt' ? 'butt' : 'round';
    canvas.setLineDash(attributes['stroke-dasharray']?.split(' ').map(Number) ?? []);
    canvas.strokeStyle = colour;
    canvas.stroke(path);
  }
  // A canvas ignores a width of 0, and would keep the one before.
  const outline = attributes['stroke-width'] === '0' ? undefined : stroke;
  const isBeneath = attributes['paint-order'] === 'stroke';
  if (outline && isBeneath) paintStroke(outline);
  if (fill !== 'none') paintFill();
  if (outline && !isBeneath) paintStroke(outline);
}

/** A group fades as a whole, so that its shapes do not show through each other. */
function paintFaded(canvas: Canvas, { attributes, children }: Shape, job: Job): void {
  const layer = newCanvas(job);
  layer.setTransform(canvas.getTransform());
  for (const child of children) paintShape(layer, child, job);
  canvas.resetTransform();
  canvas.globalAlpha = Number(attributes['opacity']);
  canvas.drawImage(layer.canvas, 0, 0);
}

function paintShape(canvas: Canvas, shape: Shape, job: Job): void {
  const { transform, display, opacity, 'clip-path': clip = '' } = shape.attributes;
  if (display === 'none') return;
  canvas.save();
  if (transform) canvas.setTransform(canvas.getTransform().multiply(matrixOf(transform)));
  if (clip) canvas.clip(new Path2D(job.definitions.get(clip)?.children[0]?.attributes['d']));
  if (shape.tag === 'path') paintPath(canvas, shape, job);
  else if (opacity) paintFaded(canvas, shape, job);
  else for (const child of shape.children) paintShape(canvas, child, job);
  canvas.restore();
}

/** Paints a drawing in a corner of the canvas, and gives its pixels. After an error the canvas is of no further use. */
export function paint(canvas: Canvas, { attributes, children: [defs, ...shapes] }: Shape, size: Size): ImageData {
  const { width, height } = size;
  const definitions = new Map(defs?.children.map((each) => [`url(#${each.attributes['id']})`, each]));
  canvas.clearRect(0, 0, width, height);
  canvas.save();
  canvas.clip(new Path2D(`M0 0H${width}V${height}H0z`));
  canvas.scale(width / Number(attributes['width']), height / Number(attributes['height']));
  for (const shape of shapes) paintShape(canvas, shape, { width, height, definitions });
  canvas.restore();
  return canvas.getImageData(0, 0, width, height);
}
