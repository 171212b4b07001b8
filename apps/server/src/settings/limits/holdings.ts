/** Which address holds each of some things, and how many each holds. */
export class Holdings<Thing> {
  readonly #holders = new Map<Thing, string>();
  readonly #counts = new Map<string, number>();

  countOf(address: string): number {
    return this.#counts.get(address) ?? 0;
  }

  has(thing: Thing): boolean {
    return this.#holders.has(thing);
  }

  add(thing: Thing, address: string): void {
    this.delete(thing);
    this.#holders.set(thing, address);
    this.#counts.set(address, this.countOf(address) + 1);
  }

  delete(thing: Thing): void {
    const address = this.#holders.get(thing);
    if (address === undefined) return;
    this.#holders.delete(thing);
    const count = this.countOf(address) - 1;
    if (count > 0) this.#counts.set(address, count);
    else this.#counts.delete(address);
  }
}
