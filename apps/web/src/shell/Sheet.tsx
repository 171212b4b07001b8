import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { FirstIcon } from './FirstIcon.tsx';
import { t } from './page-words.ts';
import { Toaster } from './Toaster.tsx';
import { openSheets } from './toasts.ts';
import './sheet.css';

interface SheetProps {
  readonly title: string;
  /** Called on Escape, the close button and a tap outside. The owner then stops rendering the sheet. */
  readonly onClose: () => void;
  /** For long reading, such as the rules. */
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered: under the thumb on a phone, centred on a laptop. */
export function Sheet({ title, onClose, wide = false, children }: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openSheets.value = [...openSheets.peek(), titleId];
    return () => {
      // Closing it, and not only removing it, is what gives the focus back to the control that opened it.
      element?.close();
      openSheets.value = openSheets.peek().filter((id) => id !== titleId);
    };
  }, [titleId]);

  return (
    <dialog
      ref={dialog}
      class={wide ? 'sheet wide' : 'sheet'}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      // A press that began elsewhere, such as the long press that opened the sheet, must not close it.
      onPointerDown={(event) => (pressedOutside.current = event.target === dialog.current)}
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="icon-button" aria-label={t('close')} title={t('close')} onClick={onClose}>
          <FirstIcon name="close" />
        </button>
      </div>
      <div class="sheet-body" tabIndex={wide ? 0 : undefined}>
        {children}
      </div>
      <Toaster sheet={titleId} />
    </dialog>
  );
}
