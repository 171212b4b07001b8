import { type Data, isData, objectOf } from '../data.ts';
import { BRANCH, ROOT } from '../wire.ts';

/** The part of a `MapSchema` that is read. */
export interface ReadableEntries {
  get(key: string): string | undefined;
  keys(): Iterable<string>;
}

/** An entry that a patch set or deleted, with the text that it had before. */
export interface Touch {
  readonly key: string;
  readonly was: string | undefined;
}

/** An object or an array that has been split. */
interface Branch {
  /** Whose member it is, once that has been read. */
  owner: Branch | undefined;
  name: string;
  isArray: boolean;
  isBuilt: boolean;
  /** The members that have changed since it was built: their text, their branch, or nothing for one that has gone. */
  stale: Map<string, string | Branch | undefined> | undefined;
}

function isBranch(text: string | undefined): text is string {
  return text !== undefined && (text.startsWith(BRANCH.object) || text.startsWith(BRANCH.array));
}

function newBranch(): Branch {
  return { owner: undefined, name: '', isArray: false, isBuilt: false, stale: undefined };
}

function memberOf(data: Data | undefined, name: string): unknown {
  return data && Object.hasOwn(data, name) ? data[name] : undefined;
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
    const before = memberOf(known, name);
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

function build(member: string | Branch | undefined, old: unknown): unknown {
  if (typeof member !== 'object') return member === undefined ? undefined : sharing(old, JSON.parse(member));
  const { isArray, isBuilt, stale = new Map<string, undefined>() } = member;
  member.isBuilt = true;
  member.stale = undefined;
  if (isBuilt) return isArray ? amendItems(old as unknown[], stale) : amendFields(old as Data, stale);
  const names = [...stale.keys()].map((name, index) => (isArray ? String(index) : name));
  return assemble(old, isArray, names, (name, before) => build(stale.get(name), before));
}

type Stale = ReadonlyMap<string, string | Branch | undefined>;

function amendItems(old: readonly unknown[], stale: Stale): readonly unknown[] {
  let copy: unknown[] | undefined;
  for (const [name, member] of stale) {
    const index = Number(name);
    const item = build(member, old[index]);
    if (item === old[index]) continue;
    copy ??= old.slice();
    if (item !== undefined) copy[index] = item;
    else if (index < copy.length) copy.length = index;
  }
  return copy ?? old;
}

function amendFields(old: Data, stale: Stale): Data {
  let copy: Record<string, unknown> | undefined;
  for (const [name, member] of stale) {
    const before = memberOf(old, name);
    const field = build(member, before);
    if (field === before) continue;
    copy ??= { ...old };
    if (field === undefined) delete copy[name];
    else if (before !== undefined) copy[name] = field;
    // Assigning would take `__proto__` for the prototype.
    else copy = { ...copy, [name]: field };
  }
  return copy ?? old;
}

/** Rebuilds what an `EntryWriter` wrote. A part that did not change stays the same object, also from one socket to the next. */
export class EntryReader<Value> {
  readonly #branches = new Map<string, Branch>();
  /** Stands above the document, which is its one member. */
  readonly #top = newBranch();
  #source: ReadableEntries | undefined;
  #last: unknown = null;

  /** `touched` has every entry that was set or deleted since the last call with this source. */
  read(source: ReadableEntries, touched: readonly Touch[] = []): Value {
    if (source === this.#source) {
      for (const { key } of touched) this.#note(key, source.get(key));
      // A writer never gives a branch's id out again.
      for (const { key, was } of touched)
        if (isBranch(was) && was !== source.get(key)) this.#branches.delete(was.slice(1));
    } else {
      this.#source = source;
      this.#branches.clear();
      for (const key of source.keys()) this.#note(key, source.get(key));
    }
    const { stale } = this.#top;
    this.#top.stale = undefined;
    if (stale) this.#last = build(stale.get(ROOT), this.#last) ?? null;
    return this.#last as Value;
  }

  #branch(id: string): Branch {
    let branch = this.#branches.get(id);
    if (!branch) this.#branches.set(id, (branch = newBranch()));
    return branch;
  }

  #note(key: string, text: string | undefined): void {
    const slash = key.indexOf('/');
    const owner = key === ROOT ? this.#top : this.#branch(key.slice(0, slash));
    const name = key.slice(slash + 1);
    let member: string | Branch | undefined = text;
    if (isBranch(text)) {
      member = Object.assign(this.#branch(text.slice(1)), { owner, name, isArray: text.startsWith(BRANCH.array) });
    }
    (owner.stale ??= new Map()).set(name, member);
    // What an entry says of a member stands, since the branch that was there may be the one that is going.
    for (let inner = owner; inner.owner && !inner.owner.stale?.has(inner.name); inner = inner.owner)
      (inner.owner.stale ??= new Map()).set(inner.name, inner);
  }
}
