import type { Chance } from '@foolsgold/rules';

/** The first item of the highest worth, or `undefined` if none is worth more than `floor`. */
export function best<Item>(items: readonly Item[], worth: (item: Item) => number, floor = -Infinity): Item | undefined {
  let chosen: Item | undefined;
  let most = floor;
  for (const item of items) {
    const value = worth(item);
    if (value > most) [chosen, most] = [item, value];
  }
  return chosen;
}

/** The best of the items offered so far. Chance settles a tie, so that a bot favours no seat and no direction. */
export class Choice<Item> {
  item: Item;
  private worth: number;
  private ties = 1;
  private readonly chance: Chance;

  constructor(item: Item, worth: number, chance: Chance) {
    [this.item, this.worth, this.chance] = [item, worth, chance];
  }

  offer(item: Item, worth: number): void {
    if (worth > this.worth + 1e-9) [this.item, this.worth, this.ties] = [item, worth, 1];
    else if (worth > this.worth - 1e-9 && this.chance.below(++this.ties) === 0) this.item = item;
  }
}
