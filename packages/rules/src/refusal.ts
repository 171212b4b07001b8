export type Facts = Readonly<Record<string, string | number>>;

/** Why a move was not made: a code, and the facts to explain it in any language. */
export interface Refusal<Code extends string = string> {
  readonly refused: Code;
  readonly facts: Facts;
  /** The reason in English, for terminals and as the fallback of a page's catalogue. */
  readonly message: string;
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'refused' in value;
}

/** Makes a game's `refuse` from its reasons, in which `{name}` stands for a fact. */
export function refuser<Code extends string>(
  reasons: Readonly<Record<Code, string>>,
): (code: Code, facts?: Facts) => Refusal<Code> {
  return (code, facts = {}) => ({
    refused: code,
    facts,
    message: reasons[code].replace(/\{(\w+)\}/g, (_, name: string) => String(facts[name])),
  });
}
