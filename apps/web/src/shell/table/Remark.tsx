import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { roomy } from '../frame/layout.ts';
import type { Showing } from '../frame/sentences.ts';
import { t } from '../frame/words.ts';
import { overPicture } from './over-picture.ts';

const SHOWN_MS = 5000;

/** Where the log is behind a button, a bot's latest remark shows for a moment. The live region has already read it out. */
export function Remark({ page, scene }: Showing): VNode | null {
  const index = scene.claims.findLastIndex(({ reason }) => reason);
  const key = `${scene.id} ${index}`;
  const [faded, setFaded] = useState(key);
  useEffect(() => {
    const fade = (): void => setFaded(key);
    const timer = setTimeout(fade, SHOWN_MS);
    // It lies over the picture, so it gives way to whoever is about to play.
    addEventListener('pointerdown', fade, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener('pointerdown', fade, { capture: true });
    };
  }, [key]);
  const claim = scene.claims[index];
  if (!claim || key === faded || roomy.value) return null;
  // The board calls the reader's seat "You", and they may never have given the name that the bot uses.
  const players = scene.players.map((player, seat) =>
    seat === scene.seat ? { ...player, name: t('named-you', { name: player.name }) } : player,
  );
  const heard = claim.about === scene.seat ? { ...scene, players } : scene;
  return (
    <p key={key} ref={overPicture} class="remark" aria-hidden="true">
      <span class="speaker">{scene.players[claim.by]?.name}</span> <span>{page.describeClaim(claim, heard)}.</span>{' '}
      {page.describeReason?.(claim, scene)}
    </p>
  );
}
