import parse from 'format-message-parse';

export type Values = Readonly<Record<string, string | number>>;

type Cases = Readonly<Record<string, readonly Token[]>>;
/** What the parser gives. A plural's `#` comes as a value of that name. */
type Token =
  | string
  | readonly [name: string, type?: 'number']
  | readonly [name: string, type: 'select', cases: Cases]
  | readonly [name: string, type: 'plural', offset: number, cases: Cases];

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

function caseOf(cases: Cases, ...keys: readonly string[]): readonly Token[] {
  return cases[keys.find((key) => Object.hasOwn(cases, key)) ?? 'other'] ?? [];
}

function render(tokens: readonly Token[], values: Values, tag: string): string {
  const { format, plurals } = numeralsOf(tag);
  const parts = tokens.map((token) => {
    if (typeof token === 'string') return token;
    const value = values[token[0]];
    if (value === undefined) throw new Error(`A message lacks its value "${token[0]}".`);
    if (token[1] === 'select') return render(caseOf(token[2], String(value)), values, tag);
    if (token[1] !== 'plural') return token[1] ? format.format(Number(value)) : String(value);
    const chosen = caseOf(token[3], `=${value}`, plurals.select(Number(value)));
    return render(chosen, { ...values, '#': format.format(Number(value)) }, tag);
  });
  return parts.join('');
}

/**
 * Formats the part of ICU's message syntax that the page uses: `{name}`, `number`, `plural` and `select`.
 * A full formatter would take a sixth of the front page's budget; a test holds every message against one.
 */
export function formatMessage(message: string, values: Values, tag: string): string {
  const tokens = parsed.get(message) ?? (parse(message) as readonly Token[]);
  parsed.set(message, tokens);
  return render(tokens, values, tag);
}
