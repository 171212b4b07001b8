import { BRANCH } from '../wire.ts';

/** The part of a `MapSchema` that is written to. */
export interface Entries {
  set(key: string, text: string): unknown;
  delete(key: string): unknown;
}

interface Written {
  value: unknown;
  text: string;
  members?: Map<string, Written>;
}

/** A value whose JSON is longer than this is split into its members. */
const LEAF_LENGTH = 96;
const ENTRY_OVERHEAD = 16;
const UTF8_BYTES_PER_UNIT = 3;

function memberKey(key: string, name: string): string {
  return `${key}/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

function membersOf(value: object): [string, unknown][] {
  return Array.isArray(value)
    ? value.map((item: unknown, index) => [String(index), item ?? null])
    : Object.entries(value).filter(([, item]) => item !== undefined);
}

/** Mirrors immutable JSON data into small entries of text, keyed by JSON Pointer, and touches only what changed. */
export class EntryWriter {
  readonly #entries: Entries;
  #root: Written | undefined;
  #bytes = 0;

  constructor(entries: Entries) {
    this.#entries = entries;
  }

  /** At least as many bytes as the entries take when encoded. */
  get bytes(): number {
    return this.#bytes;
  }

  write(value: unknown): void {
    this.#root = this.#write('', this.#root, value);
  }

  #write(key: string, old: Written | undefined, value: unknown): Written {
    if (old && old.value === value) return old;
    const isBranch = typeof value === 'object' && value !== null;
    // What was split stays split, which spares measuring it again.
    const json = isBranch && old?.members ? undefined : JSON.stringify(value);
    const split = isBranch && (json === undefined || json.length > LEAF_LENGTH);
    const text = split ? BRANCH[Array.isArray(value) ? 'array' : 'object'] : (json ?? 'null');
    if (text !== old?.text) {
      this.#bytes += sizeOf(key, text) - (old ? sizeOf(key, old.text) : 0);
      this.#entries.set(key, text);
    }

    const members = split ? new Map<string, Written>() : undefined;
    for (const [name, item] of split ? membersOf(value) : []) {
      const before = old?.members?.get(name);
      members?.set(name, before && before.value === item ? before : this.#write(memberKey(key, name), before, item));
    }
    for (const [name, gone] of old?.members ?? []) if (!members?.has(name)) this.#erase(memberKey(key, name), gone);
    return { value, text, members };
  }

  #erase(key: string, gone: Written): void {
    for (const [name, member] of gone.members ?? []) this.#erase(memberKey(key, name), member);
    this.#bytes -= sizeOf(key, gone.text);
    this.#entries.delete(key);
  }
}

function sizeOf(key: string, text: string): number {
  return (key.length + text.length) * UTF8_BYTES_PER_UNIT + ENTRY_OVERHEAD;
}
