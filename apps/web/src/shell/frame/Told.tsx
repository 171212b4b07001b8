import type { VNode } from 'preact';
import type { Player } from '../game-page.ts';

interface ToldProps {
  readonly text: string;
  readonly players: readonly Player[];
}

/** A sentence in which the name that it begins with stands out, so that a long log can be skimmed. */
export function Told({ text, players }: ToldProps): VNode {
  const [subject = ''] = players
    .map(({ name }) => name)
    .filter((name) => text.startsWith(`${name} `))
    .sort((a, b) => b.length - a.length);
  return (
    <>
      {subject && <b>{subject}</b>}
      {text.slice(subject.length)}
    </>
  );
}
