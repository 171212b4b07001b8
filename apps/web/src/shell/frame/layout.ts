import type { ReadonlySignal } from '@preact/signals';
import { media } from '../preferences.ts';

/** There is room for a panel beside the board: 1100 by 560 pixels, and more if the browser's font is larger. */
export const roomy: ReadonlySignal<boolean> = media('(min-width: 68.75em) and (min-height: 35em)');

/** A phone on its side, where the bar is a rail. The style sheets use the same query. */
export const sideways: ReadonlySignal<boolean> = media('(max-height: 500px) and (orientation: landscape)');

/** The bar has room for only what cannot wait in the menu. */
export const cramped: ReadonlySignal<boolean> = media('(max-width: 359px), (max-height: 379px)');
