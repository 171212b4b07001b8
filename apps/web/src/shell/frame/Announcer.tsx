import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { claimSentence, sentencesOf, type Showing } from './sentences.ts';

const MOST_SPOKEN = 12;

/** Tells a screen reader what happens, as it happens. What came before this was shown is left to the log. */
export function Announcer(showing: Showing): VNode {
  const { scene } = showing;
  const told = useRef(scene);
  const [lines, setLines] = useState<readonly { key: number; text: string }[]>([]);

  useEffect(() => {
    const before = told.current;
    told.current = scene;
    if (before.id !== scene.id) return setLines([]);
    const news = [
      ...sentencesOf(showing, before.events.length).map(({ text }) => text),
      ...scene.claims.slice(before.claims.length).map((claim) => claimSentence(showing, claim)),
    ];
    if (news.length === 0) return;
    setLines((old) => {
      const next = (old.at(-1)?.key ?? 0) + 1;
      return [...old, ...news.map((text, offset) => ({ key: next + offset, text }))].slice(-MOST_SPOKEN);
    });
  }, [scene]);

  return (
    <div class="visually-hidden announcer" aria-live="polite" aria-relevant="additions">
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
