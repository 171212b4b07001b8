import { type Data, isData, objectOf } from '../data.ts';
import { BRANCH, ROOT } from '../wire.ts';

/** The part of a `MapSchema` that is read. */
export interface ReadableEntries {
  get(key: string): string | undefined;
  keys(): Iterable<string>;
}

/** An object or an array that has been split. */
interface Branch {
  /** Its own entry, once that has been read. */
  entry: Entry | undefined;
  readonly members: Map<string, Entry>;
  /** The members that are stale. Missing if any has come or gone since the branch was built. */
  changed: Entry[] | undefined;
}

interface Entry {
  readonly owner: Branch | undefined;
  readonly name: string;
  text: string;
  /** Whether it, or anything in it, has changed since `value` was built. */
  isStale: boolean;
  value: unknown;
}

function isBranch(text: string): boolean {
  return text.startsWith(BRANCH.object) || text.startsWith(BRANCH.array);
}

/** An object or an array of these members, or `old` if it has the very same. `make` is given what `old` has under a name. */
function assemble(
  old: unknown,
  isArray: boolean,
  names: string[],
  make: (name: string, old: unknown) => unknown,
): unknown {
  const known = isData(old) && Array.isArray(old) === isArray ? old : undefined;
  let isSame = known !== undefined && Object.keys(known).length === names.length;
  const items = names.map((name) => {
    const before = known && Object.hasOwn(known, name) ? known[name] : undefined;
    const item = make(name, before);
    isSame &&= item === before;
    return item;
  });
  if (isSame) return old;
  return isArray ? items : objectOf(names, items);
}

/** `next`, with each part that equals that of `old` taken from there. */
function sharing(old: unknown, next: unknown): unknown {
  if (!isData(old) || !isData(next)) return next;
  return assemble(old, Array.isArray(next), Object.keys(next), (name, before) => sharing(before, next[name]));
}

/** Rebuilds what an `EntryWriter` wrote. A part that did not change stays the same object, also from one socket to the next. */
export class EntryReader<Value> {
  readonly #entries = new Map<string, Entry>();
  readonly #branches = new Map<string, Branch>();
  #source: ReadableEntries | undefined;
  #last: unknown;

  /** `touched` has every key that was set or deleted since the last call with this source. */
  read(source: ReadableEntries, touched: Iterable<string> = []): Value {
    const isNew = source !== this.#source;
    if (isNew) {
      this.#source = source;
      this.#entries.clear();
      this.#branches.clear();
    }
    for (const key of isNew ? source.keys() : touched) {
      const entry = this.#entries.get(key) ?? this.#add(key);
      const text = source.get(key);
      this.#change(entry, text ?? '');
      if (text !== undefined) continue;
      this.#entries.delete(key);
      if (!entry.owner) continue;
      entry.owner.members.delete(entry.name);
      entry.owner.changed = undefined;
    }
    return (this.#last = this.#build(this.#entries.get(ROOT), this.#last)) as Value;
  }

  #branch(id: string): Branch {
    const branch = this.#branches.get(id) ?? {
      entry: undefined,
      members: new Map<string, Entry>(),
      changed: undefined,
    };
    this.#branches.set(id, branch);
    return branch;
  }

  #add(key: string): Entry {
    const slash = key.indexOf('/');
    const owner = key === ROOT ? undefined : this.#branch(key.slice(0, slash));
    const entry: Entry = { owner, name: key.slice(slash + 1), text: '', isStale: false, value: undefined };
    owner?.members.set(entry.name, entry);
    if (owner) owner.changed = undefined;
    this.#entries.set(key, entry);
    return entry;
  }

  #change(entry: Entry, text: string): void {
    if (text === entry.text) return;
    // A writer never gives a branch's id out again.
    if (isBranch(entry.text)) this.#branches.delete(entry.text.slice(1));
    if (isBranch(text)) this.#branch(text.slice(1)).entry = entry;
    entry.text = text;
    for (let stale: Entry | undefined = entry; stale && !stale.isStale; stale = stale.owner?.entry) {
      stale.isStale = true;
      stale.owner?.changed?.push(stale);
    }
  }

  #build(entry: Entry | undefined, old: unknown): unknown {
    if (!entry) return null;
    if (!entry.isStale) return entry.value;
    entry.isStale = false;
    entry.value = isBranch(entry.text) ? this.#buildBranch(entry, old) : sharing(old, JSON.parse(entry.text));
    return entry.value;
  }

  #buildBranch({ text, value }: Entry, old: unknown): unknown {
    const branch = this.#branch(text.slice(1));
    const { members, changed } = branch;
    branch.changed = [];
    if (changed) return this.#amend(value as Data, changed);
    const isArray = text.startsWith(BRANCH.array);
    const names = [...members.keys()].map((name, index) => (isArray ? String(index) : name));
    return assemble(old, isArray, names, (name, before) => this.#build(members.get(name), before));
  }

  #amend(old: Data, changed: readonly Entry[]): Data {
    let copy: Record<string, unknown> | undefined;
    for (const member of changed) {
      const before = member.value;
      if (this.#build(member, before) === before) continue;
      copy ??= (Array.isArray(old) ? old.slice() : { ...old }) as Record<string, unknown>;
      copy[member.name] = member.value;
    }
    return copy ?? old;
  }
}
