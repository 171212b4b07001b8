import type { SeatInfo, Watcher } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate } from '../bidi.ts';
import { Portrait } from '../frame/Portrait.tsx';
import { Icon, IconButton } from '../Icon.tsx';
import { Confirm } from '../table/Confirm.tsx';
import { isHost, nameOf, type Session, type SessionProps, takenSeats, tell } from '../table/session.ts';
import { useTyping } from '../table/typing-state.ts';
import { t } from './words.ts';
import './seats.css';

function nameOfKind(kind: string, form: '' | '-why' = ''): string {
  const key = `kind-${kind}${form}`;
  return t.has(key) ? t(key) : kind;
}

function notesOn({ table, you }: Session, { id, bot, program, present, standIn, wins }: SeatInfo): string {
  const notes = [
    id === you.id && t('you'),
    id === table.host && t('host'),
    bot !== null && (bot === table.botKinds[0] ? t('bot') : t('bot-kind', { kind: nameOfKind(bot) })),
    program && t('program'),
    bot === null && !present && t('away'),
    standIn && t('stand-in'),
    wins > 0 && t('wins', { count: wins }),
  ];
  return notes.filter(Boolean).join(' · ');
}

/** My own row renames me. The host removes anyone else: a bot at once, a person after a question. */
function RowAction({ session, who }: SessionProps & { readonly who: SeatInfo | Watcher }): VNode | null {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const playing = session.table.phase === 'playing';
  const remove = (): void => tell(session, { type: 'remove', id: who.id });
  const { sheet } = useTyping();

  if (who.id === session.you.id) {
    return <IconButton icon="pencil" label={t('rename')} onClick={() => (sheet.value = 'rename')} />;
  }
  const isBot = 'bot' in who && who.bot !== null;
  if (!isHost(session) || (isBot && playing)) return null;
  const label = t('remove', { name: isolate(who.name) });
  const text = t(playing && 'bot' in who ? 'remove-playing' : 'remove-why');
  return (
    <>
      <IconButton icon="close" label={label} onClick={isBot ? remove : () => setAsking(true)} />
      {asking && <Confirm title={label} text={text} action={t('remove-action')} onConfirm={remove} onClose={close} />}
    </>
  );
}

function AddBot({ session }: SessionProps): VNode {
  const { botKinds } = session.table;
  const [chosen, setChosen] = useState('');
  const bot = botKinds.includes(chosen) ? chosen : botKinds[0];
  return (
    <div class="row add-bot">
      <button
        type="button"
        class="button"
        disabled={takenSeats(session.table).length >= session.page.rules.players.max}
        onClick={() => tell(session, { type: 'add-bot', bot })}
      >
        <Icon name="plus" />
        {t('add-bot')}
      </button>
      {botKinds.length > 1 && (
        <select
          class="field"
          aria-label={t('bot-choice')}
          value={bot}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {botKinds.map((kind) => (
            <option key={kind} value={kind}>
              {nameOfKind(kind, '-why')}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

/** A big screen reads the chat, so everyone sees that it is there. The host can send it away. */
function Screens({ session }: SessionProps): VNode | null {
  const { table, place } = session;
  if (!table.screens?.length || place.screen) return null;
  return (
    <div>
      <h3>{t('screens')}</h3>
      <ul class="plain seat-list" aria-label={t('screens')}>
        {table.screens.map(({ id, owner, present }, index) => {
          const name = t('screen', { number: index + 1 });
          const by = nameOf(table, owner);
          const notes = [by !== undefined && t('screen-of', { name: isolate(by) }), !present && t('screen-off')];
          return (
            <li key={id}>
              <Icon name="screen" />
              <span class="seat-name">
                <b>{name}</b>
                <span class="hint">{notes.filter(Boolean).join(' · ')}</span>
              </span>
              {isHost(session) && (
                <IconButton
                  icon="close"
                  label={t('remove', { name })}
                  onClick={() => tell(session, { type: 'remove', id })}
                />
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

interface SeatsProps extends SessionProps {
  /** Also shows the seats that nobody has taken yet. */
  readonly withFree?: boolean;
}

export function Seats({ session, withFree = false }: SeatsProps): VNode {
  const { table, page, you } = session;
  const between = table.phase !== 'playing';
  const free = withFree ? page.rules.players.max - table.seats.length : 0;
  const othersSeated = table.seats.some(({ id, bot }) => bot === null && id !== you.id);
  return (
    <div class="stack seats">
      {/* Above the list, so that it stays under the finger while the list grows. */}
      {between && isHost(session) && <AddBot session={session} />}
      <ul class="plain seat-list" aria-label={t('players')}>
        {takenSeats(table).map((info) => (
          <li key={info.id} class={info.bot === null && !info.present ? 'absent' : undefined}>
            <Portrait page={page} seat={info.seat} />
            <span class="seat-name">
              <bdi>{info.name}</bdi>
              <span class="hint">{notesOn(session, info)}</span>
            </span>
            <RowAction session={session} who={info} />
          </li>
        ))}
        {Array.from({ length: free }, (_, offset) => table.seats.length + offset).map((seat) => (
          <li key={`free ${seat}`} class="free" aria-hidden="true">
            <Portrait page={page} seat={seat} />
            {t('free')}
          </li>
        ))}
      </ul>
      {table.watchers.length > 0 && (
        <div>
          <h3>{t('watchers')}</h3>
          <ul class="plain seat-list">
            {table.watchers.map((watcher) => (
              <li key={watcher.id}>
                <Icon name="eye" />
                <span class="seat-name">
                  <bdi>{watcher.name}</bdi>
                  <span class="hint">
                    {[watcher.id === table.host && t('host'), watcher.program && t('program')]
                      .filter(Boolean)
                      .join(' · ')}
                  </span>
                </span>
                <RowAction session={session} who={watcher} />
              </li>
            ))}
          </ul>
        </div>
      )}
      <Screens session={session} />
      {between && you.seat !== null && othersSeated && (
        <button type="button" class="button quiet" onClick={() => tell(session, { type: 'watch' })}>
          <Icon name="eye" />
          {t('watch')}
        </button>
      )}
    </div>
  );
}
