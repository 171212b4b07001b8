import { parse, type Select, type Token } from '@messageformat/parser';

export type Values = Readonly<Record<string, string | number>>;

interface Numerals {
  readonly format: Intl.NumberFormat;
  readonly plurals: Intl.PluralRules;
}

const parsed = new Map<string, readonly Token[]>();
const numerals = new Map<string, Numerals>();

function numeralsOf(tag: string): Numerals {
  const made = numerals.get(tag) ?? { format: new Intl.NumberFormat(tag), plurals: new Intl.PluralRules(tag) };
  numerals.set(tag, made);
  return made;
}

function caseOf({ type, cases }: Select, value: string | number, tag: string): readonly Token[] {
  const keys = type === 'select' ? [String(value)] : [`=${value}`, numeralsOf(tag).plurals.select(Number(value))];
  return [...keys, 'other'].flatMap((key) => cases.filter((candidate) => candidate.key === key))[0]?.tokens ?? [];
}

function render(tokens: readonly Token[], values: Values, tag: string, count = NaN): string {
  const parts = tokens.map((token) => {
    if (token.type === 'content') return token.value;
    if (token.type === 'octothorpe') return numeralsOf(tag).format.format(count);
    const value = values[token.arg];
    if (value === undefined) throw new Error(`A message lacks its value "${token.arg}".`);
    if (token.type === 'argument') return String(value);
    if (token.type === 'function') return numeralsOf(tag).format.format(Number(value));
    return render(caseOf(token, value, tag), values, tag, token.type === 'select' ? count : Number(value));
  });
  return parts.join('');
}

/**
 * Formats the part of ICU's message syntax that the page uses: `{name}`, `number`, `plural` and `select`.
 * A full formatter would take a sixth of the front page's budget; a test holds every message against one.
 */
export function formatMessage(message: string, values: Values, tag: string): string {
  const tokens = parsed.get(message) ?? parse(message);
  parsed.set(message, tokens);
  return render(tokens, values, tag);
}
