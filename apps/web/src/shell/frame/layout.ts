import type { ReadonlySignal } from '@preact/signals';
import { media } from '../preferences.ts';

/** There is room for a panel beside the board. */
export const roomy: ReadonlySignal<boolean> = media('(min-width: 1100px) and (min-height: 560px)');

/** A phone on its side, where the bar is a rail. The style sheets use the same query. */
export const sideways: ReadonlySignal<boolean> = media('(max-height: 500px) and (orientation: landscape)');

/** The bar has room for only what cannot wait in the menu. */
export const cramped: ReadonlySignal<boolean> = media('(max-width: 359px), (max-height: 349px)');
