import { ApiError } from '@foolsgold/protocol/api';
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { describeFailure } from '../failure.ts';
import { roomy } from '../frame/layout.ts';
import { t as lobbyWords } from '../lobby/words.ts';
import { OthersSheet, PersonSheet } from '../manners/PersonSheet.tsx';
import { useVoiceNews } from '../manners/Voice.tsx';
import { NameForm } from '../NameForm.tsx';
import { Sheet } from '../Sheet.tsx';
import { tabStorage } from '../storage.ts';
import { showToast } from '../toasts.ts';
import { ChatSheet } from './Chat.tsx';
import type { Presence } from './session.ts';
import { TypingContext, type TypingState } from './typing-state.ts';
import { Unsent } from './unsent.ts';

function RenameSheet({ session, onClose }: { readonly session: Presence; readonly onClose: () => void }): VNode {
  const { table, you, connection } = session;
  const me = [...table.seats, ...table.watchers].find(({ id }) => id === you.id);
  async function rename(name: string): Promise<void> {
    const answer = await connection.send({ type: 'rename', name });
    if (!answer.ok) throw new ApiError(answer);
    onClose();
  }
  return (
    <Sheet title={lobbyWords('rename')} onClose={onClose}>
      <NameForm action={lobbyWords('save')} initial={me?.name ?? ''} onName={rename} />
    </Sheet>
  );
}

interface TypingProps {
  readonly session: Presence;
  readonly children: ComponentChildren;
}

/** Holds the sheets that are typed in above a table's changing screens, so that a deal closes no phone's keyboard. */
export function Typing({ session, children }: TypingProps): VNode {
  const { connection, online, table, you } = session;
  const typing = useMemo<TypingState>(
    () => ({
      unsent: new Unsent(connection, (answer) => showToast(describeFailure(answer))),
      sheet: signal(),
      about: signal(),
    }),
    [connection],
  );
  const { unsent, sheet, about } = typing;
  const closeAbout = (): void => void (about.value = undefined);
  useVoiceNews(session);
  const close = (): void => void (sheet.value = undefined);
  useLayoutEffect(() => unsent.keepIn(tabStorage, `foolsgold/1/unsent/${table.code}/${you.id}`), [unsent]);
  useLayoutEffect(() => void unsent.flush(), [unsent, online]);
  // A tablet's keyboard can leave too little room for the panel whose field called it up.
  useLayoutEffect(
    () =>
      roomy.subscribe((isRoomy) => {
        const field = document.querySelector<HTMLInputElement>('.frame-side input:focus');
        if (isRoomy || !field) return;
        typing.caret = [field.selectionStart, field.selectionEnd];
        sheet.value = 'chat';
      }),
    [typing],
  );

  return (
    <TypingContext.Provider value={typing}>
      {children}
      {sheet.value === 'chat' && <ChatSheet session={session} onClose={close} />}
      {sheet.value === 'rename' && <RenameSheet session={session} onClose={close} />}
      {about.value === 'others' && <OthersSheet session={session} onClose={closeAbout} />}
      {typeof about.value === 'object' && (
        <PersonSheet key={about.value.id} session={session} who={about.value} onClose={closeAbout} />
      )}
    </TypingContext.Provider>
  );
}
