/** A key or a value that begins with one of the quotes that word processors and phones put in. */
const CURLY = /(?:^\s*(?:-\s+)?|:\s+|[[{,]\s*)([“”„‘’‚«»][^“”„‘’‚«»]{0,40}[“”„‘’‚«»]?)/;
/** At the start of a line, or between braces. */
const CRAMPED = /(?:^\s*(?:-\s+)?|\{\s*|\{.*?,\s*)([^\s:#"'{[,][^:#"'{[,]{0,40}):([^\s,}]{1,40})/;
const WIDE_COLON = /^[^:]*：/;

function slipOn(line: string): string | undefined {
  const text = line.slice(0, 1000).replace(/(^|\s)#.*/, '');
  const [, curly] = CURLY.exec(text) ?? [];
  if (curly) return `${curly} has curly quotes, which YAML takes for letters: write straight ones, or none`;
  const [, key, value] = CRAMPED.exec(text) ?? [];
  if (key) return `a space must follow the colon: write "${key}: ${value}"`;
  return WIDE_COLON.test(text) ? 'the colon is a full-width one: write ":" and a space' : undefined;
}

/**
 * A slip of typing that would explain a fault in a line of YAML. It is no fault by itself, since a title may well be in
 * curly quotes. Where the line only opens a key, its value is on the next.
 */
export function typingSlipAt(text: string, line: number): { line: number; slip: string } | undefined {
  const lines = text.split(/\r\n?|\n/);
  const isOpening = /:\s*(#.*)?$/.test((lines[line - 1] ?? '').slice(0, 1000));
  const next = isOpening ? lines.findIndex((each, index) => index >= line && /^\s*[^\s#]/.test(each)) + 1 : 0;
  for (const each of [line, next]) {
    const slip = slipOn(lines[each - 1] ?? '');
    if (slip) return { line: each, slip };
  }
  return undefined;
}
