import type { VNode } from 'preact';

export function Problem({ text, id }: { readonly text: string; readonly id?: string }): VNode {
  return (
    <p id={id} class="problem" role="alert" hidden={text === ''}>
      {text}
    </p>
  );
}
