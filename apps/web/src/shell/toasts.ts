import { signal, type Signal } from '@preact/signals';

export interface Toast {
  readonly id: number;
  readonly text: string;
  readonly tone: 'problem' | 'news';
}

const SHORTEST_MS = 3000;
const MS_PER_CHARACTER = 40;

export const toast: Signal<Toast | undefined> = signal();
/** The open sheets, the topmost last. A modal sheet hides all else from screen readers, so it shows the toast itself. */
export const openSheets: Signal<readonly string[]> = signal([]);

let shown = 0;

export function showToast(text: string, tone: Toast['tone'] = 'problem'): void {
  const id = ++shown;
  toast.value = { id, text, tone };
  setTimeout(() => id === shown && (toast.value = undefined), SHORTEST_MS + text.length * MS_PER_CHARACTER);
}
