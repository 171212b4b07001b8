import { mineScene } from './hero.ts';
import { maskedNugget } from './logo.ts';
import { svg } from './svg.ts';

export function logoArt(): string {
  return svg(100, 100, maskedNugget());
}

/** A wide scene, 1200 by 480, with all that matters in the middle half so that a phone can crop it. */
export function heroArt(): string {
  return svg(1200, 480, mineScene());
}
