import { ApiError } from '@foolsgold/protocol/api';
import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { Icon } from '../Icon.tsx';
import { useAttempt } from '../player/use-attempt.ts';
import { Problem } from '../Problem.tsx';
import { Sheet } from '../Sheet.tsx';
import { site } from '../site.ts';
import { isHost, type Presence } from '../table/session.ts';
import { showToast } from '../toasts.ts';
import { t } from './words.ts';

interface VoiceProps {
  readonly session: Presence;
}

/** It says where it leads, since the host may be a stranger. */
export function VoiceLink({ session: { table, place } }: VoiceProps): VNode | null {
  if (!table.voice || place.screen) return null;
  return (
    <a class="menu-item voice-link" href={table.voice} target="_blank" rel="noopener noreferrer">
      <Icon name="sound" />
      <span>
        {t('voice')}{' '}
        <span class="hint" translate={false}>
          {new URL(table.voice).host}
        </span>
      </span>
    </a>
  );
}

/** The lobby shows the link itself. Anywhere else it is in the menu, where nobody would look unless told. */
export function useVoiceNews(session: Presence): void {
  const { voice, phase } = session.table;
  const known = useRef(voice);
  useEffect(() => {
    if (voice && voice !== known.current && phase !== 'lobby' && !isHost(session) && !session.place.screen)
      showToast(t('voice-pinned', { host: new URL(voice).host }), 'news');
    known.current = voice;
  }, [voice]);
}

function VoiceSheet({ session, onClose }: VoiceProps & { readonly onClose: () => void }): VNode {
  const { voice } = session.table;
  const [typed, setTyped] = useState(voice ?? '');
  const { problem, run } = useAttempt();
  const problemId = useId();
  const pin = (link: string): void =>
    run(async () => {
      // People copy links without their scheme.
      const whole = link.includes('://') ? link : `https://${link}`;
      const answer = await session.connection.send({ type: 'choose', choices: { voice: link ? whole : null } });
      if (!answer.ok) throw new ApiError(answer);
      onClose();
    });
  return (
    <Sheet title={t(voice ? 'voice-change' : 'voice-pin')} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          pin(typed.trim());
        }}
      >
        <label class="labelled">
          {t('voice-field')}
          <input
            class="field"
            value={typed}
            placeholder="https://"
            inputMode="url"
            autofocus
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={problem !== ''}
            aria-describedby={problemId}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Problem id={problemId} text={problem} />
        <p class="hint">{t('voice-why')}</p>
        <div class="pair">
          {voice && (
            <button type="button" class="button" onClick={() => pin('')}>
              {t('voice-unpin')}
            </button>
          )}
          <button class="button primary">{t('voice-save')}</button>
        </div>
      </form>
    </Sheet>
  );
}

export function VoiceChoice({ session }: VoiceProps): VNode | null {
  const [isOpen, setOpen] = useState(false);
  if (!isHost(session) || site.value.voiceLinks === false) return null;
  return (
    <div>
      <button type="button" class="menu-item" onClick={() => setOpen(true)}>
        <Icon name="pencil" />
        {t(session.table.voice ? 'voice-change' : 'voice-pin')}
      </button>
      {isOpen && <VoiceSheet session={session} onClose={() => setOpen(false)} />}
    </div>
  );
}
