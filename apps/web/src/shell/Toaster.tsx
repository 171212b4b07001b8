import type { VNode } from 'preact';
import { FirstIcon } from './FirstIcon.tsx';
import { openSheets, toast } from './toasts.ts';

export function Toaster({ sheet }: { readonly sheet?: string }): VNode {
  const shown = openSheets.value.at(-1) === sheet ? toast.value : undefined;
  return (
    <div class="toaster" role="alert">
      {shown && (
        <p key={shown.id} class={`toast ${shown.tone}`}>
          <FirstIcon name={shown.tone === 'problem' ? 'warning' : 'check'} />
          {shown.text}
        </p>
      )}
    </div>
  );
}
