import { computed, type ReadonlySignal, signal, type Signal } from '@preact/signals';
import { recall, remember } from './storage.ts';

/** A signal that this browser remembers. A stored value of another type is ignored. */
export function preference(name: string, initial: boolean): Signal<boolean>;
export function preference(name: string, initial: string): Signal<string>;
export function preference(name: string, initial: unknown): Signal<unknown> {
  const stored = recall(name);
  const held = signal(typeof stored === typeof initial ? stored : initial);
  let last = held.peek();
  held.subscribe((value) => {
    if (value !== last) remember(name, value);
    last = value;
  });
  return held;
}

/** Follows a media query. False where there is no window. */
export function media(query: string): ReadonlySignal<boolean> {
  const list = typeof matchMedia === 'function' ? matchMedia(query) : undefined;
  const matches = signal(list?.matches ?? false);
  list?.addEventListener('change', (event) => (matches.value = event.matches));
  return matches;
}

export const playerName: Signal<string> = preference('name', '');
export const muted: Signal<boolean> = preference('muted', false);
/** Keeps the player's role from a neighbour's glance. */
export const roleHidden: Signal<boolean> = preference('role-hidden', false);
/** The player's own switch. Animations read `reducedMotion`, which also follows the device. */
export const lessMotion: Signal<boolean> = preference('less-motion', false);
export const deviceReducesMotion: ReadonlySignal<boolean> = media('(prefers-reduced-motion: reduce)');
export const reducedMotion: ReadonlySignal<boolean> = computed(() => lessMotion.value || deviceReducesMotion.value);
