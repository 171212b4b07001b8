import type { VNode } from 'preact';
import { t } from '../page-words.ts';
import { Sheet } from '../Sheet.tsx';

interface ConfirmProps {
  readonly title: string;
  readonly text: string;
  readonly action?: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Stands before whatever cannot be undone. */
export function Confirm({ title, text, action = title, onConfirm, onClose }: ConfirmProps): VNode {
  function confirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="stack">
        <p>{text}</p>
        <div class="pair">
          <button type="button" class="button" onClick={onClose}>
            {t('cancel')}
          </button>
          <button type="button" class="button danger" onClick={confirm}>
            {action}
          </button>
        </div>
      </div>
    </Sheet>
  );
}
