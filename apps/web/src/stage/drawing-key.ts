const drawers: unknown[] = [];

/** The same text for every call of one drawing function with the same arguments. */
export function drawingKey<Args extends unknown[]>(draw: (...args: Args) => string, args: Args): string {
  if (!drawers.includes(draw)) drawers.push(draw);
  return JSON.stringify([drawers.indexOf(draw), args]);
}
