import type { VNode } from 'preact';
import type { Player } from '../game-page.ts';
import { t } from './words.ts';

interface ToldProps {
  readonly text: string;
  readonly players: readonly Player[];
  /** The reader's own name, which is marked, since the board calls that seat "You". */
  readonly own?: string | undefined;
}

/** A sentence in which the name that it begins with stands out, so that a long log can be skimmed. */
export function Told({ text, players, own }: ToldProps): VNode {
  const [subject = ''] = players
    .map(({ name }) => name)
    .filter((name) => text.startsWith(`${name} `))
    .sort((a, b) => b.length - a.length);
  return (
    <>
      {subject && <b>{subject === own ? t('named-you', { name: subject }) : subject}</b>}
      {text.slice(subject.length)}
    </>
  );
}
