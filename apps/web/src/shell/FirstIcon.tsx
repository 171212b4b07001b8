import type { VNode } from 'preact';
import { FIRST_ICONS } from './first-icons.ts';

/** A line drawing in the colour of the text. It is decoration: the control around it carries the name. */
export function Strokes({ path }: { readonly path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** In place of `Icon` for whatever is in the page's first script, since `Icon` brings every icon with it. */
export function FirstIcon({ name }: { readonly name: keyof typeof FIRST_ICONS }): VNode {
  return <Strokes path={FIRST_ICONS[name]} />;
}
