import type { Keeper } from '@foolsgold/protocol/client';

/** What the browser would not store; `null` for what it would not remove. */
const unstored = new Map<string, string | null>();

function write(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

/** `localStorage` where the browser allows it. Where it is blocked or full, values last as long as the page. */
export const storage: Keeper = {
  getItem(key) {
    const held = unstored.get(key);
    if (held !== undefined) return held;
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  setItem: write,
  removeItem: (key) => write(key, null),
};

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
