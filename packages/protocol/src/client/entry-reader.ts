import { BRANCH } from '../wire.ts';

/** The part of a `MapSchema` that is read. */
export interface ReadableEntries {
  has(key: string): boolean;
  forEach(visit: (text: string, key: string) => void): void;
}

function parentOf(key: string): string {
  return key.slice(0, key.lastIndexOf('/'));
}

function nameOf(key: string): string {
  return key
    .slice(key.lastIndexOf('/') + 1)
    .replaceAll('~1', '/')
    .replaceAll('~0', '~');
}

/** Rebuilds what an `EntryWriter` wrote. A part whose entries did not change stays the same object. */
export class EntryReader<Value> {
  readonly #texts = new Map<string, string>();
  /** For each branch, its members' keys and names. */
  readonly #members = new Map<string, Map<string, string>>();
  readonly #built = new Map<string, unknown>();

  read(entries: ReadableEntries): Value {
    for (const key of this.#texts.keys()) {
      if (entries.has(key)) continue;
      this.#texts.delete(key);
      this.#members.delete(key);
      this.#members.get(parentOf(key))?.delete(key);
      this.#forget(key);
    }
    entries.forEach((text, key) => {
      const old = this.#texts.get(key);
      if (old === text) return;
      this.#texts.set(key, text);
      if (old === undefined && key !== '') this.#membersOf(parentOf(key)).set(key, nameOf(key));
      this.#forget(key);
    });
    return this.#build('') as Value;
  }

  #membersOf(key: string): Map<string, string> {
    const members = this.#members.get(key) ?? new Map<string, string>();
    this.#members.set(key, members);
    return members;
  }

  #forget(key: string): void {
    this.#built.delete(key);
    if (key !== '') this.#forget(parentOf(key));
  }

  #build(key: string): unknown {
    if (!this.#built.has(key)) this.#built.set(key, this.#assemble(key));
    return this.#built.get(key);
  }

  #assemble(key: string): unknown {
    const text = this.#texts.get(key) ?? 'null';
    if (text === BRANCH.array) {
      return Array.from({ length: this.#membersOf(key).size }, (_, index) => this.#build(`${key}/${index}`));
    }
    if (text === BRANCH.object) {
      return Object.fromEntries([...this.#membersOf(key)].map(([member, name]) => [name, this.#build(member)]));
    }
    return JSON.parse(text);
  }
}
