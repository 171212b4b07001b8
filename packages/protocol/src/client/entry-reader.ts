import { copyOf, type Data, isData, objectOf, PROTOTYPE } from '../data.ts';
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
  /** The members that have changed since it was built. */
  stale: Member[] | undefined;
}

/** Without a text if it has gone. */
type Member = Branch | { readonly name: string; readonly text: string | undefined };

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

function build(member: Member | undefined, old: unknown): unknown {
  if (!member || 'text' in member)
    return member?.text === undefined ? undefined : sharing(old, JSON.parse(member.text));
  const { isArray, isBuilt, stale = [] } = member;
  member.isBuilt = true;
  member.stale = undefined;
  if (isBuilt) return isArray ? amendItems(old as unknown[], stale) : amendFields(old as Data, stale);
  const byName = new Map(stale.map((inner) => [inner.name, inner]));
  const names = stale.map(({ name }, index) => (isArray ? String(index) : name));
  return assemble(old, isArray, names, (name, before) => build(byName.get(name), before));
}

function amendItems(old: readonly unknown[], stale: readonly Member[]): readonly unknown[] {
  let copy: unknown[] | undefined;
  for (const member of stale) {
    const index = Number(member.name);
    const item = build(member, old[index]);
    if (item === old[index]) continue;
    copy ??= old.slice();
    if (item !== undefined) copy[index] = item;
    else if (index < copy.length) copy.length = index;
  }
  return copy ?? old;
}

function amendFields(old: Data, stale: readonly Member[]): Data {
  let copy: Record<string, unknown> | undefined;
  for (const member of stale) {
    const { name } = member;
    const before = memberOf(old, name);
    const field = build(member, before);
    if (field === before) continue;
    copy ??= copyOf(old);
    if (field === undefined) delete copy[name];
    else if (name === PROTOTYPE) copy = { ...copy, [name]: field };
    else copy[name] = field;
  }
  return copy ?? old;
}

/** Notes a member as stale, and with it every branch above. */
function spoil(owner: Branch | undefined, member: Member): void {
  if (!owner) return;
  if (owner.stale) return void owner.stale.push(member);
  owner.stale = [member];
  spoil(owner.owner, owner);
}

/** Rebuilds what an `EntryWriter` wrote. A part that did not change stays the same object, also from one socket to the next. */
export class EntryReader<Value> {
  readonly #branches = new Map<string, Branch>();
  /** Stands above the document, which is its one member. */
  readonly #top = newBranch();
  #source: ReadableEntries | undefined;
  #last: unknown = null;

  /** `touched` has each entry that has changed since the last call with this source, once. */
  read(source: ReadableEntries, touched: readonly Touch[] = []): Value {
    if (source === this.#source) {
      // A writer never gives a branch's id out again.
      for (const { was } of touched) if (isBranch(was)) this.#branches.delete(was.slice(1));
      for (const { key } of touched) this.#note(key, source.get(key));
    } else {
      this.#source = source;
      this.#branches.clear();
      for (const key of source.keys()) this.#note(key, source.get(key));
    }
    const [document] = this.#top.stale ?? [];
    this.#top.stale = undefined;
    if (document) this.#last = build(document, this.#last) ?? null;
    return this.#last as Value;
  }

  #branch(id: string): Branch {
    let branch = this.#branches.get(id);
    if (!branch) this.#branches.set(id, (branch = newBranch()));
    return branch;
  }

  #note(key: string, text: string | undefined): void {
    const slash = key.indexOf('/');
    const [id, name] = [key.slice(0, slash), key.slice(slash + 1)];
    // The members of a branch that has gone are deleted too, which must not bring it back.
    const owner = key === ROOT ? this.#top : text === undefined ? this.#branches.get(id) : this.#branch(id);
    if (!isBranch(text)) return spoil(owner, { name, text });
    const branch = Object.assign(this.#branch(text.slice(1)), { owner, name, isArray: text.startsWith(BRANCH.array) });
    branch.stale ??= [];
    spoil(owner, branch);
  }
}
