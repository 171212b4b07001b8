import type { VNode } from 'preact';

/** Besides its colour, each has a place in the bar and a pattern of its own. */
export type Tone = 'gold' | 'good' | 'bad' | 'water' | 'none';

export interface Share {
  readonly tone: Tone;
  readonly count: number;
}

/** Shares of a whole, side by side. Without a `label` it is decoration, and the text beside it has the figures. */
export function Bar({ shares, label }: { readonly shares: readonly Share[]; readonly label?: string }): VNode {
  return (
    <span class="history-bar" role={label ? 'img' : undefined} aria-label={label} aria-hidden={!label}>
      {shares.map(
        ({ tone, count }) =>
          count > 0 && (
            <span key={tone} data-tone={tone} style={{ flexGrow: count }}>
              {label && count}
            </span>
          ),
      )}
    </span>
  );
}

export function Legend({ items }: { readonly items: readonly (readonly [Tone, string])[] }): VNode {
  return (
    <ul class="plain history-legend">
      {items.map(([tone, text]) => (
        <li key={tone}>
          <span data-tone={tone} />
          {text}
        </li>
      ))}
    </ul>
  );
}
