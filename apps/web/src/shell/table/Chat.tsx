import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon, IconButton } from '../Icon.tsx';
import { Sheet } from '../Sheet.tsx';
import { markRead, unreadLines } from './reading.ts';
import { ask, type SessionProps } from './session.ts';
import { t } from './words.ts';
import '../frame/feed.css';

const MOST_COUNTED = 9;

/** Outlives the form, so that a deal or a closed sheet does not take a half-written line with it. */
const draft = signal('');

function ChatForm({ session }: SessionProps): VNode {
  async function say(text: string): Promise<void> {
    if (text === '') return;
    draft.value = '';
    const answer = await ask(session, { type: 'chat', text });
    if (!answer.ok) draft.value ||= text;
  }
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        void say(draft.value.trim());
      }}
    >
      <input
        class="field"
        dir="auto"
        value={draft.value}
        aria-label={t('chat-field')}
        placeholder={t('chat-field')}
        autocomplete="off"
        enterkeyhint="send"
        onInput={(event) => (draft.value = event.currentTarget.value)}
      />
      <button class="button square" aria-label={t('chat-send')} title={t('chat-send')}>
        <Icon name="send" />
      </button>
    </form>
  );
}

function Chat({ session }: SessionProps): VNode {
  const { chat, you, place } = session;
  useEffect(() => markRead(chat), [chat]);
  return (
    <>
      <div class="feed chat" role="log" aria-label={t('chat')} tabIndex={0}>
        {chat.length === 0 && <p class="hint">{t('chat-empty')}</p>}
        <ol class="plain">
          {chat.map(({ id, by, name, text }) => (
            <li key={id} class={by === you.id ? 'mine' : undefined}>
              <span class="speaker">
                <bdi>{name}</bdi>
              </span>{' '}
              <bdi>{text}</bdi>
            </li>
          ))}
        </ol>
      </div>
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

export function ChatButton({ session }: SessionProps): VNode {
  const [open, setOpen] = useState(false);
  const count = unreadLines(session).length;
  const badge = count > MOST_COUNTED ? `${MOST_COUNTED}+` : String(count);
  return (
    <>
      <IconButton
        icon="chat"
        label={count > 0 ? t('chat-unread', { count }) : t('chat')}
        badge={count > 0 ? badge : undefined}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Sheet title={t('chat')} onClose={() => setOpen(false)}>
          <div class="feed-sheet">
            <Chat session={session} />
          </div>
        </Sheet>
      )}
    </>
  );
}
