import { useEffect } from 'preact/hooks';

export const PRODUCT = "Fool's Gold";

/** Names the tab, the most pressing part first. */
export function useTitle(...parts: readonly (string | false)[]): void {
  const title = [...parts.filter(Boolean), PRODUCT].join(' · ');
  useEffect(() => {
    document.title = title;
    return () => void (document.title = PRODUCT);
  }, [title]);
}
