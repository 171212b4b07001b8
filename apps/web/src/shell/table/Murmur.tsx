import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Speaker } from '../manners/Speaker.tsx';
import { useKnock } from './attention.ts';
import { overPicture } from './over-picture.ts';
import { unreadLines } from './reading.ts';
import type { SessionProps } from './session.ts';

const SHOWN_MS = 4500;

/** Where chat is behind a button, the latest line shows for a moment. It takes no taps. */
export function Murmur({ session, children }: SessionProps & { readonly children?: ComponentChildren }): VNode {
  const line = unreadLines(session).at(-1);
  const [faded, setFaded] = useState(session.chat.at(-1)?.id);
  useKnock(session.chat.findLast(({ by }) => by !== session.you.id)?.id ?? 0);
  useEffect(() => {
    const timer = line && setTimeout(() => setFaded(line.id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [line?.id]);
  return (
    <div class="murmur" aria-live="polite">
      {line && line.id !== faded && (
        <p key={line.id} ref={overPicture}>
          <Speaker table={session.table} line={line} /> <bdi translate>{line.text}</bdi>
        </p>
      )}
      {children}
    </div>
  );
}
