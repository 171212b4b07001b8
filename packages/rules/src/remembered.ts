const MOST_TEXTS = 4000;

/** Works each text out once. Shapes and cells are text in every state, and are read on every step. */
export function remembered<Value>(work: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MOST_TEXTS) known.clear();
      known.set(text, (value = work(text)));
    }
    return value;
  };
}

/** The same for an object that never changes, for as long as it lives. */
export function rememberedFor<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = work(key)));
    return value;
  };
}

/** The same text as the engine keeps it for keys, which spares it a search of all its keys at each `object[text]`. */
export function asKey(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}
