import type { VNode } from 'preact';

/** A longer name goes on to a second line, between its words. */
const MOST_LETTERS_A_LINE = 12;

/** The band at the foot of a card. A mod's names can be of any length, so the type shrinks to fit the longest line. */
export function CardName({ name }: { readonly name: string }): VNode {
  const longestWord = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  const letters = Math.max(1, longestWord, Math.min(name.length, MOST_LETTERS_A_LINE));
  return (
    <span class="tn-card-name" style={{ '--letters': letters }}>
      {name}
    </span>
  );
}
