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
