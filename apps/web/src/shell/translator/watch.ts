import { options } from 'preact';

/**
 * Calls back once, when something other than Preact takes a text node out of `root`. A browser's translator does:
 * Preact would go on writing to the node that is gone, and the page would show stale numbers from then on.
 */
export function watchForTranslator(root: Element, onFound: () => void): void {
  const observer = new MutationObserver(judge);
  function judge(records: readonly MutationRecord[]): void {
    if (!records.some(({ removedNodes }) => [...removedNodes].some((node) => node instanceof Text))) return;
    observer.disconnect();
    onFound();
  }
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      judge(observer.takeRecords());
      draw();
      observer.takeRecords();
    });
  observer.observe(root, { childList: true, subtree: true });
}
