import { Container, Graphics, Text } from 'pixi.js';
import gold from './gold.svg';
import keg from './keg.svg';
import pick from './pick.svg';
import rubble from './rubble.svg';
import type { Card } from './types.ts';

export const [INK, GOLD, CREAM, SOFT] = [0x1a0f04, 0xf5bd45, 0xf7ecd8, 0xc9b79b];
const PICTURES = { gold, keg, pick, rubble };

/** Centred on its position. */
export function icon(name: keyof typeof PICTURES, size: number): Graphics {
  return new Graphics({ pivot: 50, scale: size / 100 }).svg(PICTURES[name]);
}

/** Centred on its position, in the page's own two fonts. */
export function label(text: string, size: number, fill: number, isHeading = false): Text {
  const fontFamily = [isHeading ? 'Germania One' : 'Figtree', 'sans-serif'];
  return new Text({ text, anchor: 0.5, resolution: 4, style: { fontFamily, fontSize: size, fill } });
}

/** 25 by 36. A card that only its owner knows stays dark. */
export function card(face: Card | null, isOpen: boolean): Container {
  const paper = new Graphics()
    .roundRect(-12.5, -18, 25, 36, 4)
    .fill(isOpen ? 0xf1e2c2 : 0x7a4526)
    .stroke({ color: INK, width: 1.5 })
    .roundRect(-10, -15.5, 20, 31, 2)
    .stroke({ color: isOpen ? 0xd3b983 : 0xb07a3e, width: 0.8 });
  const emblem = face ? icon(face, 21) : new Graphics().poly([0, -7, 5, 0, 0, 7, -5, 0]).fill(0xb07a3e);
  return new Container({ children: [paper, emblem] });
}

/** What a player says they have. */
export function bubble(amount: number): Container {
  const paper = new Graphics().roundRect(-22, -11, 44, 22, 8).poly([-20, -6, -30, -9, -20, 4]).fill(CREAM);
  const [number, nugget] = [label(String(amount), 17, INK, true), icon('gold', 17)];
  [number.x, nugget.x] = [-10, 8];
  return new Container({ children: [paper, number, nugget] });
}
