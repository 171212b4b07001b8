const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Every name that this page has put into a sentence, for a browser's translator to leave alone. */
export const isolatedNames: Set<string> = new Set();

/** Readies a name for a sentence: a right-to-left one does not reorder it, and none is translated with it. */
export function isolate(name: string): string {
  isolatedNames.add(name);
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
