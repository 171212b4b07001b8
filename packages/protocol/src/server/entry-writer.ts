import { type Data, isData } from '../data.ts';
import { BRANCH, ROOT } from '../wire.ts';

/** The part of a `MapSchema` that is written to. */
export interface Entries {
  get(key: string): string | undefined;
  set(key: string, text: string): unknown;
  delete(key: string): unknown;
}

/** An object or an array that has been split. */
interface Branch {
  /** How its members' keys begin. */
  readonly prefix: string;
  /** Those of its members that have been split too, each at its place among them. */
  inner: (Branch | undefined)[];
}

/** The top of a document is split at once. Below that, only what changes is, so constant data stays one entry. */
const TOP_LEVELS = 3;
const LONGEST_AT_TOP = 96;
const LONGEST_THAT_CHANGES = 10;
const ENTRY_OVERHEAD = 16;
const UTF8_BYTES_PER_UNIT = 3;

// `Object.is` throughout: `===` reads both objects to rule out NaN, and most of them are not in the processor's cache.

function isSameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (!isAlike(one[index], other[index])) return false;
  return true;
}

/** Whether two values have the same JSON. It may say no where `undefined` or -0 is involved. */
export function isAlike(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (!isData(one) || !isData(other)) return false;
  if (Array.isArray(one) || Array.isArray(other))
    return Array.isArray(one) && Array.isArray(other) && isSameList(one, other);
  return isSameList(Object.keys(one), Object.keys(other)) && isSameList(Object.values(one), Object.values(other));
}

function beginsWith(names: readonly string[], first: readonly string[]): boolean {
  for (let index = 0; index < first.length; index++) if (!Object.is(names[index], first[index])) return false;
  return true;
}

function bytesOf(key: string, text: string | undefined): number {
  return text === undefined ? 0 : (key.length + text.length) * UTF8_BYTES_PER_UNIT + ENTRY_OVERHEAD;
}

/**
 * Mirrors immutable JSON data into small entries of text, and touches only what changed. What it writes depends on the
 * values alone, never on which objects are reused, since that could differ with a secret.
 */
export class EntryWriter {
  readonly #entries: Entries;
  #root: Branch | undefined;
  #value: unknown;
  #branches = 0;
  #bytes = 0;

  constructor(entries: Entries) {
    this.#entries = entries;
  }

  /** At least as many bytes as the entries take when encoded. */
  get bytes(): number {
    return this.#bytes;
  }

  write(value: unknown): void {
    this.#root = this.#change(this.#root, ROOT, '', this.#value, value, 0);
    this.#value = value;
  }

  /** `branch` is the member's own, if it has been split. So is the result. A field that is `undefined` has no entry. */
  #change(
    branch: Branch | undefined,
    prefix: string,
    name: string | number,
    old: unknown,
    value: unknown,
    level: number,
  ): Branch | undefined {
    if (branch && isData(value) && Array.isArray(value) === Array.isArray(old))
      return this.#changeMembers(branch, old as Data, value, level + 1);
    if (isAlike(old, value)) return undefined;
    if (branch) this.#changeMembers(branch, old as Data, Array.isArray(old) ? [] : {}, level + 1);

    const key = `${prefix}${name}`;
    const text = JSON.stringify(value) as string | undefined;
    const longest = old !== undefined ? LONGEST_THAT_CHANGES : level < TOP_LEVELS ? LONGEST_AT_TOP : Infinity;
    if (!isData(value) || text === undefined || text.length <= longest) {
      this.#put(key, text);
      return undefined;
    }
    const id = (this.#branches++).toString(36);
    this.#put(key, BRANCH[Array.isArray(value) ? 'array' : 'object'] + id);
    return this.#changeMembers({ prefix: `${id}/`, inner: [] }, Array.isArray(value) ? [] : {}, value, level + 1);
  }

  #changeMembers(branch: Branch, old: Data | unknown[], value: Data | unknown[], level: number): Branch {
    if (Array.isArray(value)) this.#changeItems(branch, old as unknown[], value, level);
    else this.#changeFields(branch, old as Data, value, level);
    return branch;
  }

  #changeItems(branch: Branch, old: readonly unknown[], items: readonly unknown[], level: number): void {
    for (let index = 0; index < old.length || index < items.length; index++) {
      const before = index < old.length ? (old[index] ?? null) : undefined;
      const after = index < items.length ? (items[index] ?? null) : undefined;
      if (!Object.is(before, after)) this.#changeMember(branch, index, index, before, after, level);
    }
  }

  /** Keys nearly always keep their order, with new ones at the end. Then the fields can be compared as two lists. */
  #changeFields(branch: Branch, old: Data, value: Data, level: number): void {
    const names = Object.keys(value);
    const before = beginsWith(names, Object.keys(old)) ? Object.values(old) : this.#reorder(branch, old, names, level);
    const after = Object.values(value);
    for (let place = 0; place < names.length; place++) {
      if (!Object.is(before[place], after[place]))
        this.#changeMember(branch, place, names[place] ?? '', before[place], after[place], level);
    }
  }

  /** Drops the fields that have gone, and gives the others their places in `names`. Returns the old values in that order. */
  #reorder(branch: Branch, old: Data, names: readonly string[], level: number): unknown[] {
    const places = new Map(Object.keys(old).map((name, place) => [name, place]));
    const kept = new Set(names);
    for (const [name, place] of places)
      if (!kept.has(name)) this.#changeMember(branch, place, name, old[name], undefined, level);
    const { inner } = branch;
    branch.inner = names.map((name) => inner[places.get(name) ?? inner.length]);
    return names.map((name) => (places.has(name) ? old[name] : undefined));
  }

  #changeMember(
    owner: Branch,
    place: number,
    name: string | number,
    old: unknown,
    value: unknown,
    level: number,
  ): void {
    const before = owner.inner[place];
    const after = this.#change(before, owner.prefix, name, old, value, level);
    if (after !== before) owner.inner[place] = after;
  }

  #put(key: string, text: string | undefined): void {
    const old = this.#entries.get(key);
    this.#bytes += bytesOf(key, text) - bytesOf(key, old);
    if (text !== undefined) this.#entries.set(key, text);
    else if (old !== undefined) this.#entries.delete(key);
  }
}
