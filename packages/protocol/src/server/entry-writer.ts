import { type Data, isData } from '../data.ts';
import { BRANCH, ROOT } from '../wire.ts';

/** The part of a `MapSchema` that is written to. */
export interface Entries {
  set(key: string, text: string): unknown;
  delete(key: string): unknown;
}

interface Written {
  readonly key: string;
  value: unknown;
  bytes: number;
  /** For a value that has been split. */
  branch: { readonly id: string; readonly members: Map<string, Written> } | undefined;
}

/** The top of a document is split at once. Below that, only what changes is, so constant data stays one entry. */
const TOP_LEVELS = 3;
const LONGEST_AT_TOP = 96;
const LONGEST_THAT_CHANGES = 32;
const ENTRY_OVERHEAD = 16;
const UTF8_BYTES_PER_UNIT = 3;

/** Whether two values have the same JSON, but for the order of keys. It may say no where `undefined` is involved. */
function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isData(one) || !isData(other)) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    const isSameLength = Array.isArray(one) && Array.isArray(other) && one.length === other.length;
    return isSameLength && one.every((item, index) => isAlike(item, other[index]));
  }
  const names = Object.keys(one);
  return (
    names.length === Object.keys(other).length &&
    names.every((name) => Object.hasOwn(other, name) && isAlike(one[name], other[name]))
  );
}

/**
 * Mirrors immutable JSON data into small entries of text, and touches only what changed. What it writes depends on the
 * values alone, never on which objects are reused, since that could differ with a secret.
 */
export class EntryWriter {
  readonly #entries: Entries;
  #root: Written | undefined;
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
    if (this.#root) this.#change(this.#root, value, 0);
    else this.#root = this.#add(ROOT, value, 0);
  }

  #add(key: string, value: unknown, level: number): Written {
    const written: Written = { key, value, bytes: 0, branch: undefined };
    this.#fill(written, level, level < TOP_LEVELS ? LONGEST_AT_TOP : Infinity);
    return written;
  }

  #change(written: Written, value: unknown, level: number): void {
    const old = written.value;
    if (old === value) return;
    written.value = value;
    if (written.branch && isData(value) && Array.isArray(value) === Array.isArray(old)) {
      return this.#changeMembers(written.branch, value, level + 1);
    }
    if (isAlike(old, value)) return;
    this.#dropMembers(written);
    this.#fill(written, level, LONGEST_THAT_CHANGES);
  }

  #fill(written: Written, level: number, longest: number): void {
    const { key, value } = written;
    let text = JSON.stringify(value);
    if (isData(value) && text.length > longest) {
      written.branch = { id: (this.#branches++).toString(36), members: new Map() };
      text = BRANCH[Array.isArray(value) ? 'array' : 'object'] + written.branch.id;
    }
    const bytes = (key.length + text.length) * UTF8_BYTES_PER_UNIT + ENTRY_OVERHEAD;
    this.#bytes += bytes - written.bytes;
    written.bytes = bytes;
    this.#entries.set(key, text);
    if (written.branch) this.#changeMembers(written.branch, value as Data, level + 1);
  }

  #changeMembers({ id, members }: NonNullable<Written['branch']>, value: Data, level: number): void {
    const missing = Array.isArray(value) ? null : undefined;
    let count = 0;
    for (const name in value) {
      const item = value[name] === undefined ? missing : value[name];
      if (item === undefined) continue;
      count += 1;
      const member = members.get(name);
      if (member) this.#change(member, item, level);
      else members.set(name, this.#add(`${id}/${name}`, item, level));
    }
    if (count === members.size) return;
    for (const [name, member] of members) {
      if (Object.hasOwn(value, name) && (value[name] !== undefined || missing === null)) continue;
      members.delete(name);
      this.#drop(member);
    }
  }

  #dropMembers(written: Written): void {
    for (const member of written.branch?.members.values() ?? []) this.#drop(member);
    written.branch = undefined;
  }

  #drop(gone: Written): void {
    this.#dropMembers(gone);
    this.#bytes -= gone.bytes;
    this.#entries.delete(gone.key);
  }
}
