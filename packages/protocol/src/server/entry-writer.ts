import { type Data, isData } from '../data.ts';
import { BRANCH, ROOT } from '../wire.ts';

/** The part of a `MapSchema` that is written to. */
export interface Entries {
  set(key: string, text: string): unknown;
  delete(key: string): unknown;
}

interface Written {
  readonly key: string;
  bytes: number;
  /** For a value that has been split. */
  branch: Branch | undefined;
}

interface Branch {
  readonly id: string;
  /** An object's keys as they last were, in step with `members`. */
  names: readonly string[];
  members: Written[];
}

/** The top of a document is split at once. Below that, only what changes is, so constant data stays one entry. */
const TOP_LEVELS = 3;
const LONGEST_AT_TOP = 96;
const LONGEST_THAT_CHANGES = 10;
const ENTRY_OVERHEAD = 16;
const UTF8_BYTES_PER_UNIT = 3;

function isSameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (!isAlike(one[index], other[index])) return false;
  return true;
}

/** Whether two values have the same JSON. It may say no where `undefined` is involved. */
function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isData(one) || !isData(other)) return false;
  if (Array.isArray(one) || Array.isArray(other))
    return Array.isArray(one) && Array.isArray(other) && isSameList(one, other);
  return isSameList(Object.keys(one), Object.keys(other)) && isSameList(Object.values(one), Object.values(other));
}

/**
 * Mirrors immutable JSON data into small entries of text, and touches only what changed. What it writes depends on the
 * values alone, never on which objects are reused, since that could differ with a secret.
 */
export class EntryWriter {
  readonly #entries: Entries;
  #root: Written | undefined;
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
    if (this.#root) this.#change(this.#root, this.#value, value, 0);
    else this.#root = this.#add(ROOT, value, 0);
    this.#value = value;
  }

  #add(key: string, value: unknown, level: number): Written {
    const written: Written = { key, bytes: 0, branch: undefined };
    this.#fill(written, value, level, level < TOP_LEVELS ? LONGEST_AT_TOP : Infinity);
    return written;
  }

  #change(written: Written, old: unknown, value: unknown, level: number): void {
    const { branch } = written;
    if (branch && isData(value) && Array.isArray(value) === Array.isArray(old))
      return this.#changeBranch(branch, old, value, level + 1);
    if (isAlike(old, value)) return;
    this.#dropMembers(written);
    this.#fill(written, value, level, LONGEST_THAT_CHANGES);
  }

  /** A field that is `undefined` has no entry. */
  #fill(written: Written, value: unknown, level: number, longest: number): void {
    const { key } = written;
    let text = JSON.stringify(value) as string | undefined;
    if (isData(value) && text !== undefined && text.length > longest) {
      written.branch = { id: (this.#branches++).toString(36), names: [], members: [] };
      text = BRANCH[Array.isArray(value) ? 'array' : 'object'] + written.branch.id;
    }
    const bytes = text === undefined ? 0 : (key.length + text.length) * UTF8_BYTES_PER_UNIT + ENTRY_OVERHEAD;
    if (text !== undefined) this.#entries.set(key, text);
    else if (written.bytes > 0) this.#entries.delete(key);
    this.#bytes += bytes - written.bytes;
    written.bytes = bytes;
    if (written.branch) this.#changeBranch(written.branch, Array.isArray(value) ? [] : {}, value as Data, level + 1);
  }

  #changeBranch(branch: Branch, old: unknown, value: Data, level: number): void {
    if (Array.isArray(value)) this.#changeItems(branch, old as unknown[], value, level);
    else this.#changeFields(branch, old as Data, value, level);
  }

  #changeItems({ id, members }: Branch, old: readonly unknown[], items: readonly unknown[], level: number): void {
    for (let index = 0; index < items.length; index++) {
      const member = members[index];
      if (!member) members.push(this.#add(`${id}/${index}`, items[index] ?? null, level));
      else if (old[index] !== items[index]) this.#change(member, old[index] ?? null, items[index] ?? null, level);
    }
    if (members.length > items.length) for (const gone of members.splice(items.length)) this.#drop(gone);
  }

  /** Keys nearly always keep their order, with new ones at the end. Then the fields can be compared as two lists. */
  #changeFields(branch: Branch, old: Data, value: Data, level: number): void {
    const names = Object.keys(value);
    const before = branch.names.every((name, index) => name === names[index])
      ? Object.values(old)
      : this.#reorder(branch, old, names);
    const after = Object.values(value);
    const { id, members } = branch;
    if (names.length !== branch.names.length) branch.names = names;
    for (let index = 0; index < names.length; index++) {
      const member = members[index];
      if (!member) members[index] = this.#add(`${id}/${names[index]}`, after[index], level);
      else if (before[index] !== after[index]) this.#change(member, before[index], after[index], level);
    }
  }

  /** Puts the members in the order of `names`, with a gap for each new one. Returns the old values in that order. */
  #reorder(branch: Branch, old: Data, names: readonly string[]): unknown[] {
    const byName = new Map(branch.names.map((name, index) => [name, branch.members[index]]));
    branch.names = names;
    branch.members = names.map((name) => byName.get(name)) as Written[];
    for (const name of names) byName.delete(name);
    for (const gone of byName.values()) if (gone) this.#drop(gone);
    return names.map((name) => old[name]);
  }

  #dropMembers(written: Written): void {
    if (written.branch) for (const member of written.branch.members) this.#drop(member);
    written.branch = undefined;
  }

  #drop(gone: Written): void {
    this.#dropMembers(gone);
    this.#fill(gone, undefined, 0, 0);
  }
}
