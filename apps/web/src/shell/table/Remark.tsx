import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { roomy } from '../frame/layout.ts';
import type { Showing } from '../frame/sentences.ts';

const SHOWN_MS = 5000;

/** Where the log is behind a button, a bot's latest remark shows for a moment. The live region has already read it out. */
export function Remark({ page, scene }: Showing): VNode | null {
  const index = scene.claims.findLastIndex(({ reason }) => reason);
  const key = `${scene.id} ${index}`;
  const [faded, setFaded] = useState(key);
  useEffect(() => {
    const fade = (): void => setFaded(key);
    const timer = setTimeout(fade, SHOWN_MS);
    // It lies over the seats, so it gives way to whoever is about to choose one.
    addEventListener('pointerdown', fade, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener('pointerdown', fade, { capture: true });
    };
  }, [key]);
  const claim = scene.claims[index];
  if (!claim || key === faded || roomy.value) return null;
  return (
    <p key={key} class="remark" aria-hidden="true">
      <span class="speaker">{scene.players[claim.by]?.name}</span> <span>{page.describeClaim(claim, scene)}.</span>{' '}
      {page.describeReason?.(claim, scene)}
    </p>
  );
}
