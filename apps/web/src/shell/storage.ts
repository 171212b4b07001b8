import type { Keeper } from '@foolsgold/protocol/client';

/** A browser's store, with what it would not take (`null` for what it would not remove) held in `unstored`. */
function keeperOf(store: () => Storage, unstored: Map<string, string | null>): Keeper {
  function write(key: string, value: string | null): void {
    try {
      if (value === null) store().removeItem(key);
      else store().setItem(key, value);
      unstored.delete(key);
    } catch {
      unstored.set(key, value);
    }
  }
  return {
    getItem(key) {
      const held = unstored.get(key);
      if (held !== undefined) return held;
      try {
        return store().getItem(key);
      } catch {
        return null;
      }
    },
    setItem: write,
    removeItem: (key) => write(key, null),
  };
}

const unstored = new Map<string, string | null>();

/** `localStorage` where the browser allows it. Where it is blocked or full, values last as long as the page. */
export const storage: Keeper = keeperOf(() => localStorage, unstored);
/** Likewise for `sessionStorage`, which outlasts a reload and is not shared with other tabs. */
export const tabStorage: Keeper = keeperOf(() => sessionStorage, new Map());

const keyOf = (name: string): string => `foolsgold/1/${name}`;

/** `undefined` for what is missing or damaged. */
export function recall(name: string): unknown {
  try {
    return JSON.parse(storage.getItem(keyOf(name)) ?? '');
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  storage.setItem(keyOf(name), JSON.stringify(value));
}

/** Whether this outlasts a reload. */
export function isDurable(name: string): boolean {
  return !unstored.has(keyOf(name));
}
