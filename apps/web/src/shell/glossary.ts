/** A game's words for what its results hold, in the current language. It loads without the game's table. */
export interface Glossary {
  /** For a role that the game's `standing` gives. `picture` is an SVG document. */
  role?(role: string): { readonly name: string; readonly picture?: () => string } | undefined;
  /** For an option that is not at its default. `value` is left out where the label says it all. */
  option(key: string, value: unknown): { readonly label: string; readonly value?: string } | undefined;
}
