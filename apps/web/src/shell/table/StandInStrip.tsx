import type { StandInMoves } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type LogProps, LogSheet } from '../frame/Log.tsx';
import { IconButton } from '../Icon.tsx';
import { t as pageWords } from '../page-words.ts';
import type { SessionProps } from './session.ts';
import { t } from './words.ts';

/** How many moves in a row a bot has made for the seat, up to its latest. */
function countSinceOwnMove(spans: readonly StandInMoves[], played: number): number {
  const first = spans.reduceRight((from, { after, moves }) => (after + moves.length === from ? after : from), played);
  return played - first;
}

/** Tells whoever is back that a bot has played for them, until they have looked or moved. */
export function StandInStrip({
  session: { you, match },
  log,
}: SessionProps & { readonly log: LogProps }): VNode | null {
  const played = match?.played ?? 0;
  const news = `${match?.id}/${played}`;
  const [read, setRead] = useState('');
  const [isOpen, setOpen] = useState(false);
  const count = countSinceOwnMove(you.standInMoves ?? [], played);
  function close(): void {
    setOpen(false);
    setRead(news);
  }

  if (count === 0 || read === news) return null;
  return (
    <div class="strip">
      <p>{t('stood-in', { count })}</p>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t('stood-in-show')}
      </button>
      <IconButton icon="close" label={pageWords('close')} onClick={close} />
      {isOpen && <LogSheet {...log} onClose={close} />}
    </div>
  );
}
