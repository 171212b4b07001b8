const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const text = (value: unknown) => JSON.stringify(value);

/**
 * What has gone from a released inventory, or changed in it. Objects and lists may gain members, a limit may be wider
 * or gone, and `required` may only shrink. Keys mean what they do in JSON Schema.
 */
export function lossesOf(old: unknown, now: unknown, at = '', key = ''): string[] {
  if (key === 'required' && Array.isArray(now)) {
    const added = now.filter((name) => !(Array.isArray(old) && old.includes(name)));
    return added.map((name) => `${at} has gained ${text(name)}`);
  }
  if (/^(required|additionalProperties|description)$/.test(key)) return [];
  if (typeof old === 'number' && /^(min|max)(imum|Length|Items)$/.test(key)) {
    const isWider = now === undefined || (key.startsWith('min') ? Number(now) <= old : Number(now) >= old);
    if (isWider) return [];
  }
  if (now === undefined) return [`${at} is gone`];
  if (Array.isArray(old) && Array.isArray(now)) {
    const lost = old.filter((item) => now.every((other) => lossesOf(item, other).length > 0));
    return lost.map((item) => `${at} has lost ${text(item)}`);
  }
  if (isObject(old) && isObject(now)) {
    const names = new Set([...Object.keys(old), ...(Array.isArray(now['required']) ? ['required'] : [])]);
    // In `properties` the keys are the names of fields, whatever they look like.
    return [...names].flatMap((name) =>
      lossesOf(old[name], now[name], `${at}/${name}`, key === 'properties' ? '' : name),
    );
  }
  return old === now ? [] : [`${at} was ${text(old)}, and is ${text(now)}`];
}
