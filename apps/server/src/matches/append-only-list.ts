/**
 * An immutable list that only grows. A longer one shares the items of the one that it came from, so a match's last move
 * costs what its first did, and leaves no copy of its history for the collector.
 */
export class Trail<Item> {
  readonly length: number;
  /** Those past `length` belong to a longer trail. */
  readonly #items: Item[];

  private constructor(items: Item[]) {
    this.#items = items;
    this.length = items.length;
  }

  static from<Item>(items: Iterable<Item>): Trail<Item> {
    return new Trail([...items]);
  }

  followedBy(more: readonly Item[]): Trail<Item> {
    const items = this.#items.length === this.length ? this.#items : this.slice();
    for (const item of more) items.push(item);
    return new Trail(items);
  }

  slice(from = 0): Item[] {
    return this.#items.slice(from, this.length);
  }
}
