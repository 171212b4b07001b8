function edge(accepts, inside, outside) {
  while (Math.abs(outside - inside) > 1) {
    const middle = Math.floor((inside + outside) / 2);
    if (accepts(String(middle))) inside = middle;
    else outside = middle;
  }
  return inside;
}

/** The least and the greatest whole number that `accepts` takes as text, found by halving from one that it does. */
export function rangeOf(accepts, known) {
  return { minimum: edge(accepts, known, -1), maximum: edge(accepts, known, 2 ** 40) };
}

/** Turns a parser that throws into a test. */
export function acceptedBy(parse) {
  return (text) => {
    try {
      parse(text);
      return true;
    } catch {
      return false;
    }
  };
}
