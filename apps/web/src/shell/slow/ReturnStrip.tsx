import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { claimSentence, sentencesOf, type Showing } from '../frame/sentences.ts';
import { IconButton } from '../Icon.tsx';
import { Speaker } from '../manners/Speaker.tsx';
import { t as pageWords } from '../page-words.ts';
import { Sheet } from '../Sheet.tsx';
import { markRead } from '../table/reading.ts';
import type { SessionProps } from '../table/session.ts';
import { t as tableWords } from '../table/words.ts';
import { listOf } from '../words.ts';
import type { Returning, Unread } from './returning.ts';
import { t } from './words.ts';
import './slow.css';

interface ReturnProps extends SessionProps {
  readonly returning: Returning;
}

export function RecapStrip({ session: { page }, returning }: ReturnProps): VNode {
  const { scene, progress, toldBefore, skip } = returning;
  const [told] = scene ? sentencesOf({ page, scene }, toldBefore) : [];
  return (
    <div class="strip recap" style={{ '--played': progress }}>
      <p>
        {t('recap')}
        <span class="hint">{told?.text}</span>
      </p>
      <button type="button" class="button" onClick={skip}>
        {t('skip')}
      </button>
    </div>
  );
}

interface SaidProps extends SessionProps {
  readonly showing: Showing;
  readonly unread: Unread;
  readonly onDismiss: () => void;
}

/** The claims and the chat that came while the player was away, until they have been read or waved off. */
export function SaidStrip({ session, showing, unread: { from, to }, onDismiss }: SaidProps): VNode | null {
  const { chat, you, table } = session;
  const [isOpen, setOpen] = useState(false);
  const claims = showing.scene.claims.slice(from.claims, to.claims).filter(({ by }) => by !== you.seat);
  const lines = chat.filter(({ id, by }) => id > from.chat && id <= to.chat && by !== you.id);
  const things = [
    ...(claims.length > 0 ? [t('said-claims', { count: claims.length })] : []),
    ...(lines.length > 0 ? [t('said-lines', { count: lines.length })] : []),
  ];
  if (things.length === 0) return null;
  function finish(): void {
    if (chat.at(-1)?.id === to.chat) markRead(chat);
    onDismiss();
  }
  return (
    <div class="strip">
      <p>{t('said', { things: listOf(things) })}</p>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t('read')}
      </button>
      <IconButton icon="close" label={pageWords('close')} onClick={onDismiss} />
      {isOpen && (
        <Sheet title={t('said-title')} wide={claims.length + lines.length > 6} onClose={finish}>
          <div class="said">
            {claims.length > 0 && <h3>{t('claims')}</h3>}
            {claims.map((claim, index) => (
              <p key={index}>{claimSentence(showing, claim)}</p>
            ))}
            {lines.length > 0 && <h3>{tableWords('chat')}</h3>}
            {lines.map((line) => (
              <p key={`line ${line.id}`}>
                <Speaker table={table} line={line} /> <bdi translate>{line.text}</bdi>
              </p>
            ))}
          </div>
        </Sheet>
      )}
    </div>
  );
}
