/** Plain text in English, or in several languages by their tags. A page never reads it as markup. */
export type Words = string | { readonly en: string; readonly [language: string]: string };

/** What a mod adds to a game, such as a card. Each game that takes parts says what more its kinds need. */
export interface Part {
  readonly kind: string;
  /** In moves, shapes and decks: 2 to 20 small letters. */
  readonly name: string;
  readonly title: Words;
  /** What it does, for the card's tip and the rules. */
  readonly does: Words;
  /** A whole SVG document with a square `viewBox`. It is only ever shown as an image. */
  readonly svg: string;
  /** Sentences for its own events and refusals, by key. `{name}` and `{other}` stand for players. */
  readonly says?: Readonly<Record<string, Words>>;
}
