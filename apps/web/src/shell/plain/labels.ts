import { inLanguage, type Label, type Placed, type TableKit } from '@foolsgold/rules/mod';
import { language, listOf } from '../words.ts';

/** A card or a token, in the reader's language. */
export interface Piece {
  readonly key: string;
  readonly name: string;
  readonly does: string | undefined;
  readonly svg: string;
  readonly count?: number | undefined;
  readonly spot?: string | undefined;
}

/** One of a kit's words, if there is a kit and it has that word. */
export function wordOf(
  kit: TableKit | undefined,
  key: string,
  values?: Readonly<Record<string, string | number>>,
): string | undefined {
  const words = kit && Object.hasOwn(kit.words, key) ? kit.words[key] : undefined;
  return words && inLanguage(words, language.value.tag, values);
}

/** Names are put in last and in one pass, so nothing in a name is ever read as a gap or a key. */
export function sayLabel(kit: TableKit, label: Label, names: readonly string[]): string {
  const [key, fillings] = typeof label === 'string' ? [label, {}] : label;
  const values = Object.entries(fillings).map(([gap, filling]): [string, string] => {
    if (typeof filling === 'number') return [gap, filling.toLocaleString(language.value.tag)];
    if (typeof filling === 'string') return [gap, wordOf(kit, filling) ?? filling];
    return [gap, 'text' in filling ? filling.text : listOf(filling.map((seat) => names[seat] ?? ''))];
  });
  return wordOf(kit, key, Object.fromEntries(values)) ?? key;
}

export function pieceOf(kit: TableKit, placed: Placed): Piece {
  const { piece: key, ...marks } = typeof placed === 'string' ? { piece: placed } : placed;
  return { key, name: wordOf(kit, key) ?? key, does: wordOf(kit, `${key}.does`), svg: kit.pieces[key] ?? '', ...marks };
}

/** With its number, if it has one. */
export function pieceName({ name, count }: Piece): string {
  return count === undefined ? name : `${name}: ${count}`;
}
