/** Remembers a result for as long as its object lives. Views are immutable, so this changes no answer. */
export function memo<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = work(key)));
    return value;
  };
}

const MOST_TEXTS = 2000;

/** The same for a text, such as a shape. */
export function memoByText<Value>(work: (text: string) => Value): (text: string) => Value {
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
