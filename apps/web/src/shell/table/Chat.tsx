import type { ChatLine } from '@foolsgold/protocol';
import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, IconButton } from '../Icon.tsx';
import { othersAt } from '../manners/people.ts';
import { Speaker } from '../manners/Speaker.tsx';
import { t as mannersWords } from '../manners/words.ts';
import { Sheet } from '../Sheet.tsx';
import { showToast } from '../toasts.ts';
import { markRead, unreadLines } from './reading.ts';
import type { Presence, SessionProps } from './session.ts';
import { useTyping } from './typing-state.ts';
import { MOST_WAITING } from './unsent.ts';
import { t } from './words.ts';
import '../frame/feed.css';

const MOST_COUNTED = 9;

interface ChatProps {
  readonly session: Presence;
}

/** Each screen has a field of its own beside the board. The focus and the caret pass from one to the next. */
function useCaret(): RefObject<HTMLInputElement | null> {
  const typing = useTyping();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = field.current;
    // Once the field before this one is gone, and a sheet around this one has opened.
    queueMicrotask(() => {
      if (!typing.caret) return;
      input?.focus();
      input?.setSelectionRange(...typing.caret);
      typing.caret = undefined;
    });
    return () => {
      const wasClosed = input?.closest('dialog');
      if (input === document.activeElement && input && !wasClosed)
        typing.caret = [input.selectionStart, input.selectionEnd];
    };
  }, [typing]);
  return field;
}

function ChatForm({ session }: ChatProps): VNode {
  const { unsent, about } = useTyping();
  const field = useCaret();
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        if (!unsent.submit()) showToast(t('chat-full', { limit: MOST_WAITING }));
      }}
    >
      {othersAt(session).length > 0 && (
        <IconButton icon="more" label={mannersWords('someone')} onClick={() => (about.value = 'others')} />
      )}
      <input
        ref={field}
        class="field"
        dir="auto"
        value={unsent.draft.value}
        aria-label={t('chat-field')}
        placeholder={t('chat-field')}
        autocomplete="off"
        enterkeyhint="send"
        onInput={(event) => (unsent.draft.value = event.currentTarget.value)}
      />
      <button class="button square" aria-label={t('chat-send')} title={t('chat-send')}>
        <Icon name="send" />
      </button>
    </form>
  );
}

function Chat({ session }: ChatProps): VNode {
  const { chat, you, place, table } = session;
  const { unsent, about } = useTyping();
  const waiting = unsent.missingFrom(chat, you.id);
  const isApart = table.phase === 'playing' && you.seat === null && !table.hearSpectators;
  const pointer = ({ id, by, name }: ChatLine): (() => void) | undefined =>
    by === you.id || place.screen ? undefined : () => (about.value = { id: by, name, line: id });
  useEffect(() => markRead(chat), [chat]);
  return (
    <>
      <div class="feed chat" role="log" aria-label={t('chat')} tabIndex={0}>
        {chat.length + waiting.length === 0 && <p class="hint">{t('chat-empty')}</p>}
        <ol class="plain">
          {chat.map((line) => (
            <li key={line.id} class={line.by === you.id ? 'mine' : undefined}>
              <Speaker table={table} line={line} onPoint={pointer(line)} /> <bdi translate>{line.text}</bdi>
            </li>
          ))}
          {waiting.map(({ text }, index) => (
            <li key={`waiting ${index}`} class="unsent" aria-hidden={session.online}>
              <bdi>{text}</bdi>{' '}
              <span class="hint">
                <Icon name="clock" /> {t('chat-waiting')}
              </span>
            </li>
          ))}
        </ol>
      </div>
      {!place.screen && isApart && <p class="hint">{mannersWords('apart')}</p>}
      {!place.screen && <ChatForm session={session} />}
    </>
  );
}

export function ChatSection({ session }: SessionProps): VNode {
  return (
    <section class="side-section" data-empty={session.chat.length === 0 || undefined}>
      <h2>{t('chat')}</h2>
      <Chat session={session} />
    </section>
  );
}

export function ChatSheet({ session, onClose }: ChatProps & { readonly onClose: () => void }): VNode {
  return (
    <Sheet title={t('chat')} onClose={onClose}>
      <div class="feed-sheet">
        <Chat session={session} />
      </div>
    </Sheet>
  );
}

export function ChatButton({ session }: SessionProps): VNode {
  const { sheet } = useTyping();
  const count = unreadLines(session).length;
  const badge = count > MOST_COUNTED ? `${MOST_COUNTED}+` : String(count);
  return (
    <IconButton
      icon="chat"
      label={count > 0 ? t('chat-unread', { count }) : t('chat')}
      badge={count > 0 ? badge : undefined}
      onClick={() => (sheet.value = 'chat')}
    />
  );
}
