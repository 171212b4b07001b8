// Looked up once, as in tunnel/plane.ts.
const { imul } = Math;

/** A colour, or a gradient from `linear` or `radial`. */
export type Paint = string;
/** A gradient's stop: how far along (0 to 1), its colour and, if it is not solid, its opacity. */
export type Stop = readonly [offset: number, colour: string, opacity?: number];

/** Keeps markup short: a hundredth of a unit is finer than any screen. */
export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/**
 * Stands in an attribute for a reference to an element, which `svg` moves into `<defs>`.
 * So every drawing is a plain string, and can be put inside any other.
 */
export function defined(tag: string, attributes: string, children: string): string {
  return `{${tag}${attributes && ' '}${attributes}>${children}</${tag}>}`;
}

function gradient(tag: string, geometry: string, stops: readonly Stop[]): Paint {
  const children = stops.map(
    ([offset, colour, opacity = 1]) =>
      `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${round(opacity)}"/>`,
  );
  return defined(tag, geometry, children.join(''));
}

/** From the top of a shape to its bottom. */
export function linear(...stops: Stop[]): Paint {
  return gradient('linearGradient', 'x2="0" y2="1"', stops);
}

/** From the middle of a shape to its rim. */
export function radial(...stops: Stop[]): Paint {
  return gradient('radialGradient', '', stops);
}

/** From a point to the rim of an ellipse around it, whatever shape is filled. */
export function radialAt(x: number, y: number, rx: number, ry: number, ...stops: Stop[]): Paint {
  const frame = `gradientUnits="userSpaceOnUse" gradientTransform="matrix(${rx} 0 0 ${ry} ${x} ${y})"`;
  return gradient('radialGradient', `cx="0" cy="0" r="1" ${frame}`, stops);
}

/** An id follows from what it names, so drawings that are inlined in one page cannot clash. */
function idOf(element: string): string {
  let hash = 0;
  for (let index = 0; index < element.length; index++) hash = imul(hash ^ element.charCodeAt(index), 0x01000193);
  return `a${(hash >>> 0).toString(36)}`;
}

/** A whole document. It states a size because some browsers will not put an SVG that has none on a canvas. */
export function svg(width: number, height: number, ...layers: string[]): string {
  const definitions = new Set<string>();
  const body = layers.join('').replace(/\{(\w+)([^}]*)\}/g, (element, tag: string, rest: string) => {
    const id = idOf(element);
    definitions.add(`<${tag} id="${id}"${rest}`);
    return `url(#${id})`;
  });
  const frame = `viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"`;
  const pen = 'stroke-linecap="round" stroke-linejoin="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame} ${pen}><defs>${[...definitions].join('')}</defs>${body}</svg>`;
}

/** A `data:` URL for an `<img>`, a texture or a quoted CSS `url()`. */
export function svgUrl(markup: string): string {
  return `data:image/svg+xml,${encodeURIComponent(markup)}`;
}

/** Someone else's SVG document, `size` across around the origin. As an image it can neither run nor restyle anything. */
export function foreign(markup: string, size: number): string {
  return `<image x="${-size / 2}" y="${-size / 2}" width="${size}" height="${size}" href="${svgUrl(markup)}"/>`;
}
