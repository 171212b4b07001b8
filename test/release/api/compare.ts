// Plain assignability cannot judge an API: it calls a new failure code a break, and misses an optional field that has
// gone. So this walks a released type and today's side by side, and knows which way each value travels.
import {
  type Checker,
  type Signature,
  type Symbol,
  SymbolFlags,
  type Type,
  TypeFlags,
  TypeFormatFlags,
} from 'typescript/sync';

/** A program is handed a value that flows `out`, and supplies one that flows `in`. */
type Flow = 'in' | 'out';

const LIBRARY = /\/node_modules\/|^bundled:/;
/** A sentence for people, such as a failure's message, may be reworded. */
const SENTENCE = / .*\.$/;

const reverse = (flow: Flow): Flow => (flow === 'in' ? 'out' : 'in');
const isOptional = (field: Symbol) => (field.flags & SymbolFlags.Optional) !== 0;
const membersOf = (type: Type) => (type.isUnionType() ? type.getTypes() : [type]);
const isStructured = (type: Type) => type.isObjectType() || type.isIntersectionType();
const nameOf = (type: Type) => (type.getAliasSymbol() ?? type.getSymbol())?.name;
const isOfLibrary = (symbol?: Symbol) => LIBRARY.test(symbol?.declarations[0]?.path ?? '');

function kindOf(type: Type): string {
  if (isStructured(type)) return 'object';
  if (type.flags & TypeFlags.StringLike) return 'string';
  return type.flags & TypeFlags.NumberLike ? 'number' : String(type.flags);
}

/** Lists what a program that was written against the released types would trip over today. */
export class Comparison {
  readonly #checker: Checker;
  readonly #isMadeByGame: (type: Type) => boolean;
  /** Pairs that hold, or are being compared further up. */
  readonly #seen = new Set<string>();
  /** Each break is told once, by the first path that leads to it. */
  readonly #broken = new Map<string, string[]>();
  readonly #tags = new Map<number, string[]>();

  /** `isMadeByGame` picks the data that programs only hand back, which may therefore gain required fields. */
  constructor(checker: Checker, isMadeByGame: (type: Type) => boolean) {
    this.#checker = checker;
    this.#isMadeByGame = isMadeByGame;
  }

  modules(old: Symbol, now: Symbol, name: string): string[] {
    const checker = this.#checker;
    const target = (symbol: Symbol) => (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
    const isValue = (module: Symbol, { name }: Symbol) => checker.getTypeOfSymbol(module).getProperty(name);
    const todays = new Map(checker.getExportsOfModule(now).map((symbol) => [symbol.name, symbol]));
    return checker.getExportsOfModule(old).flatMap((symbol) => {
      const at = `${name} ${symbol.name}`;
      const today = todays.get(symbol.name);
      if (!today) return [`${at} is gone`];
      const [was, is] = [target(symbol), target(today)];
      const breaks: string[] = [];
      if (isValue(old, symbol)) {
        if (!isValue(now, today)) return [`${at} is now only a type`];
        breaks.push(...this.#types(checker.getTypeOfSymbol(was), checker.getTypeOfSymbol(is), 'out', at));
      }
      if (was.flags & SymbolFlags.Type) {
        if (!(is.flags & SymbolFlags.Type)) return [`${at} is no longer a type`];
        breaks.push(
          ...this.#types(checker.getDeclaredTypeOfSymbol(was), checker.getDeclaredTypeOfSymbol(is), 'out', at),
        );
      }
      return breaks;
    });
  }

  #types(old: Type, now: Type, flow: Flow, at: string): string[] {
    if (old.isErrorType() || now.isErrorType()) return [`${at} does not compile`];
    const pair = `${old.id} ${now.id} ${flow}`;
    if (old.id === now.id || this.#seen.has(pair)) return this.#broken.get(pair) ?? [];
    this.#seen.add(pair);
    const breaks = this.#differences(old, now, flow, at);
    if (isStructured(old) && isStructured(now)) this.#broken.set(pair, breaks);
    else if (breaks.length > 0) this.#seen.delete(pair);
    return breaks;
  }

  #differences(old: Type, now: Type, flow: Flow, at: string): string[] {
    if (flow === 'in' && now.flags & TypeFlags.Unknown) return [];
    if (flow === 'out' && old.flags & (TypeFlags.Unknown | TypeFlags.Void)) return [];
    if (old.isUnionType() || now.isUnionType()) return this.#unions(old, now, flow, at);
    if (isStructured(old) && isStructured(now)) return this.#objects(old, now, flow, at);
    if (old.isTypeParameter() && now.isTypeParameter()) {
      const [was, is] = [old, now].map((type) => type.getConstraint() ?? this.#checker.getUnknownType());
      return this.#types(was, is, 'out', at);
    }
    if (old.isStringLiteralType() && SENTENCE.test(old.value) && kindOf(now) === 'string') return [];
    const [source, target] = flow === 'in' ? [old, now] : [now, old];
    const holds = this.#text(old) === this.#text(now) || this.#checker.isTypeAssignableTo(source, target);
    return holds ? [] : [`${at} was ${this.#text(old)}, and is ${this.#text(now)}`];
  }

  /** No member may go. What flows out may gain only members of a kind that it had: one more code, but not `null`. */
  #unions(old: Type, now: Type, flow: Flow, at: string): string[] {
    const [was, is] = [membersOf(old), membersOf(now)];
    const lost = was.flatMap((member) => {
      if (is.some(({ id }) => id === member.id)) return [];
      if (flow === 'out' && member.flags & (TypeFlags.Undefined | TypeFlags.Null)) return [];
      const [tag] = this.#tagsOf(member);
      const alike = is.filter(
        (other) => kindOf(other) === kindOf(member) && (!tag || this.#tagsOf(other).includes(tag)),
      );
      const namesakes = alike.filter((other) => nameOf(other) === nameOf(member));
      const tries = (namesakes.length > 0 ? namesakes : alike).map((other) =>
        this.#types(member, other, flow, tag ? `${at}[${tag}]` : at),
      );
      if (tries.some((breaks) => breaks.length === 0)) return [];
      return tries.length === 1 && isStructured(member) ? tries[0] : [`${at} has lost ${tag ?? this.#text(member)}`];
    });
    const kinds = new Set(was.map(kindOf));
    const strange = flow === 'out' ? is.filter((member) => !kinds.has(kindOf(member))) : [];
    return [...lost, ...strange.map((member) => `${at} may now be ${this.#text(member)}`)];
  }

  /** What the `type` of an event, a move or a command may be. */
  #tagsOf(type: Type): string[] {
    let tags = this.#tags.get(type.id);
    if (tags) return tags;
    const field = isStructured(type) ? this.#checker.getTypeOfPropertyOfType(type, 'type') : undefined;
    tags = (field ? membersOf(field) : []).flatMap((tag) =>
      tag.isStringLiteralType() ? JSON.stringify(tag.value) : [],
    );
    this.#tags.set(type.id, tags);
    return tags;
  }

  #objects(old: Type, now: Type, flow: Flow, at: string): string[] {
    const checker = this.#checker;
    const isList = (type: Type) => checker.isArrayType(type) || checker.isTupleType(type);
    if (isList(old) !== isList(now)) return [`${at} was ${this.#text(old)}, and is ${this.#text(now)}`];
    if (isList(old)) return this.#lists(old, now, flow, at);
    const [was, is] = [old, now].map((type) => this.#libraryType(type));
    if (was && was.symbol.id === is?.symbol.id)
      return was.inner.flatMap((inner, index) => this.#types(inner, is.inner[index], flow, at));
    const indexes = old.getIndexInfos().flatMap(({ keyType, valueType }) => {
      const today = now.getIndexInfos().find((other) => kindOf(other.keyType) === kindOf(keyType));
      return today ? this.#types(valueType, today.valueType, flow, `${at}[]`) : [`${at} no longer takes any key`];
    });
    return [
      ...this.#fields(old, now, flow, at),
      ...indexes,
      ...this.#overloads(old.getCallSignatures(), now.getCallSignatures(), flow, at),
      ...this.#overloads(old.getConstructSignatures(), now.getConstructSignatures(), flow, at),
    ];
  }

  /** A `Promise`, a `Map` or a zod schema is compared by its type arguments alone. */
  #libraryType(type: Type): { symbol: Symbol; inner: readonly Type[] } | undefined {
    const symbol = type.getSymbol();
    if (!symbol || !type.isTypeReference() || !isOfLibrary(symbol)) return undefined;
    return { symbol, inner: this.#checker.getTypeArguments(type) };
  }

  #lists(old: Type, now: Type, flow: Flow, at: string): string[] {
    const [was, is] = [old, now].map((type) => this.#checker.getTypeArguments(type));
    const [given, taken] = flow === 'in' ? [old, now] : [now, old];
    if (taken.getProperty('push') && !given.getProperty('push'))
      return [`${at} was ${this.#text(old)}, and is ${this.#text(now)}`];
    if (!this.#checker.isTupleType(old) || !this.#checker.isTupleType(now))
      return this.#types(old.getNumberIndexType()!, now.getNumberIndexType()!, flow, `${at}[]`);
    if (is.length < was.length || (flow === 'in' && is.length > was.length))
      return [`${at} had ${was.length} items, and has ${is.length}`];
    return was.flatMap((item, index) => this.#types(item, is[index], flow, `${at}[${index}]`));
  }

  #fields(old: Type, now: Type, flow: Flow, at: string): string[] {
    const [was, is] = [old, now].map(
      (type) =>
        new Map(type.getProperties().flatMap((field) => (field.name.includes('#') ? [] : [[field.name, field]]))),
    );
    const changed = [...was].flatMap(([name, field]) => {
      const today = is.get(name);
      if (!today) return [`${at}.${name} is gone`];
      if (flow === 'in' && isOptional(field) && !isOptional(today)) return [`${at}.${name} is now required`];
      if (flow === 'out' && !isOptional(field) && isOptional(today)) return [`${at}.${name} is now optional`];
      const [before, after] = this.#checker.getTypeOfSymbol([field, today]);
      return this.#types(before, after, flow, `${at}.${name}`);
    });
    const added = flow === 'in' ? [...is.values()].filter((field) => !was.has(field.name) && !isOptional(field)) : [];
    if (added.length === 0 || this.#isMadeByGame(now)) return changed;
    return [...changed, ...added.map(({ name }) => `${at}.${name} is new, and required`)];
  }

  #overloads(old: readonly Signature[], now: readonly Signature[], flow: Flow, at: string): string[] {
    return old.flatMap((signature) => {
      const tries = now.map((today) => this.#signatures(signature, today, flow, at));
      return tries.find((breaks) => breaks.length === 0) ?? tries[0] ?? [`${at} can no longer be called`];
    });
  }

  #signatures(old: Signature, now: Signature, flow: Flow, at: string): string[] {
    const [was, is] = [old.getParameters(), now.getParameters()];
    const [least, leastNow] = [this.#needed(was), this.#needed(is)];
    // A program's own function may be handed more arguments than it reads.
    if (flow === 'out' && leastNow > least) return [`${at}() needs ${leastNow} arguments, not ${least}`];
    if (flow === 'in' && leastNow < least) return [`${at}() may get ${leastNow} arguments, not ${least}`];
    const parameters = was.flatMap((parameter, index) => {
      const place = `${at}(${parameter.name})`;
      if (!is[index]) return [`${place} is gone`];
      const [before, declared] = this.#checker.getTypeOfSymbol([parameter, is[index]]);
      // A parameter with a default has `undefined` in its declaration, but not in its source.
      const mayLack = index >= leastNow && membersOf(before).some(({ flags }) => flags & TypeFlags.Undefined);
      const after = mayLack ? this.#checker.getNullableType(declared, TypeFlags.Undefined) : declared;
      return this.#types(before, after, reverse(flow), place);
    });
    return [...parameters, ...this.#types(old.getReturnType(), now.getReturnType(), flow, `${at}()`)];
  }

  #needed(parameters: readonly Symbol[]): number {
    return parameters.filter((parameter) => {
      const node = parameter.valueDeclaration?.resolve();
      return !(node?.dotDotDotToken ?? node?.questionToken ?? node?.initializer);
    }).length;
  }

  #text(type: Type): string {
    return this.#checker.typeToString(type, undefined, TypeFormatFlags.InTypeAlias);
  }
}
