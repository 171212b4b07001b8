/**
 * An immutable list that only grows. A longer one shares the items of the one that it came from, so a match's last move
 * costs what its first did, and leaves no copy of its history for the collector.
 */
export class AppendOnlyList<Item> {
  readonly length: number;
  /** Those past `length` belong to a longer list. */
  readonly #items: Item[];

  private constructor(items: Item[]) {
    this.#items = items;
    this.length = items.length;
  }

  static from<Item>(items: Iterable<Item>): AppendOnlyList<Item> {
    return new AppendOnlyList([...items]);
  }

  followedBy(more: readonly Item[]): AppendOnlyList<Item> {
    const items = this.#items.length === this.length ? this.#items : this.slice();
    for (const item of more) items.push(item);
    return new AppendOnlyList(items);
  }

  slice(from = 0): Item[] {
    return this.#items.slice(from, this.length);
  }
}
