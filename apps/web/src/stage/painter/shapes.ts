// Reads the SVG that `art/svg.ts` and `art/pen.ts` write. A worker has no DOMParser.

/** An element of a drawing. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: Shape[];
}

const TAG = /<(\/?)(\w+)([^>]*?)(\/?)>/gy;
const ATTRIBUTE = / ([\w-]+)="([^"]*)"/g;
/** How `svg` begins a drawing. Anyone else's may rely on any of SVG's defaults. */
const OWN_START =
  /^<svg xmlns="[^"]+" viewBox="0 0 ([\d.]+) ([\d.]+)" width="\1" height="\2" stroke-linecap="round" stroke-linejoin="round"><defs>/;

/** The attributes that each element may have. */
const KNOWN: Readonly<Record<string, RegExp>> = {
  svg: /^(xmlns|viewBox|width|height|stroke-line(cap|join))$/,
  defs: /^$/,
  g: /^(transform|clip-path|opacity|display)$/,
  path: /^(d|transform|paint-order|fill(-opacity|-rule)?|stroke(-opacity|-width|-dasharray|-linecap)?)$/,
  clipPath: /^id$/,
  linearGradient: /^(id|x2|y2)$/,
  radialGradient: /^(id|cx|cy|r|gradientUnits|gradientTransform)$/,
  stop: /^(offset|stop-color|stop-opacity)$/,
};

/** The drawing's root, or nothing if it has anything that the brush does not know, such as a mod's picture. */
export function parseShapes(markup: string): Shape | undefined {
  if (!OWN_START.test(markup)) return undefined;
  const roots: Shape[] = [];
  const open = [roots];
  for (const [, closes, tag = '', rest = '', isEmpty] of markup.matchAll(TAG)) {
    const attributes: Record<string, string> = {};
    for (const [, name = '', value = ''] of rest.matchAll(ATTRIBUTE)) attributes[name] = value;
    const known = Object.hasOwn(KNOWN, tag) && KNOWN[tag];
    if (!known || !Object.keys(attributes).every((name) => known.test(name))) return undefined;
    const shape = { tag, attributes, children: [] };
    if (closes) open.pop();
    else open.at(-1)?.push(shape);
    if (!closes && !isEmpty) open.push(shape.children);
  }
  return open.length === 1 ? roots[0] : undefined;
}
