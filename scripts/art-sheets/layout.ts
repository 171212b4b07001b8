import { svgUrl } from '../../apps/web/src/art/svg.ts';

/** Sheets by name, each as the HTML of a page, and the drawing that is tiled behind them. */
export interface Sheets {
  readonly backdrop: () => string;
  readonly pages: Readonly<Record<string, () => string>>;
}

export function image(svg: string, height: number, style = ''): string {
  return `<img src="${svgUrl(svg)}" style="height:${height}px;${style}">`;
}

export function row(items: readonly string[], gap = 8): string {
  return `<div style="display:flex;flex-wrap:wrap;align-items:end;gap:${gap}px;margin:8px">${items.join('')}</div>`;
}

export function atSizes(drawings: readonly string[], ...heights: number[]): string {
  return heights.map((height) => row(drawings.map((svg) => image(svg, height)))).join('');
}
