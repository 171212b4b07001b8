import type { SeatInfo, Watcher } from '@foolsgold/protocol';
import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate } from '../bidi.ts';
import { Portrait } from '../frame/Portrait.tsx';
import { chosenLevel, kindFor, type Level, LEVELS } from '../front/bot-level.ts';
import { Icon, IconButton } from '../Icon.tsx';
import { Arranging } from '../manners/Arranging.tsx';
import { KeptOut } from '../manners/KeptOut.tsx';
import { dealtName, isMissing, silenceOf } from '../manners/people.ts';
import { t as mannersWords } from '../manners/words.ts';
import { isHost, nameOf, type Session, type SessionProps, takenSeats, tell } from '../table/session.ts';
import { useTyping } from '../table/typing-state.ts';
import { t } from './words.ts';
import './seats.css';

/** A bot that is at no level. `random` is one where the game has an easy bot of its own. */
function nameOfKind(kind: string): string {
  return kind.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
}

function levelOf(kind: string, kinds: readonly string[]): Level | undefined {
  return kind === kinds[0] ? 'normal' : LEVELS.find((level) => kindFor(level, kinds) === kind);
}

function noteOnBot(kind: string, kinds: readonly string[]): string {
  const level = levelOf(kind, kinds);
  return level === 'normal' ? t('bot') : t('bot-kind', { kind: level ? t(`level-${level}`) : nameOfKind(kind) });
}

/** The three levels, and then the bots that mods bring. */
function botChoices(kinds: readonly string[]): { kind: string; label: string }[] {
  const levels = LEVELS.flatMap((level) => {
    const kind = kindFor(level, kinds);
    return kind && kinds.includes(kind) && levelOf(kind, kinds) === level ? { kind, label: t(`choose-${level}`) } : [];
  });
  const brought = kinds.filter((kind) => kind !== 'random' && !levelOf(kind, kinds));
  return [...levels, ...brought.map((kind) => ({ kind, label: t('bot-of-mod', { name: nameOfKind(kind) }) }))];
}

function notesOn(session: Session, { id, bot, program, present, standIn, wins, left }: SeatInfo, seat: Seat): string {
  const { table, you } = session;
  const dealt = dealtName(session, seat);
  const notes = [
    id === you.id && t('you'),
    id === table.host && t('host'),
    bot !== null && noteOnBot(bot, table.botKinds),
    program && t('program'),
    bot === null && !present && t('away'),
    standIn && t('stand-in'),
    left && mannersWords('left'),
    dealt !== undefined && bot === null && mannersWords('in-place-of', { name: isolate(dealt) }),
    silenceOf(session, id),
    wins > 0 && t('wins', { count: wins }),
  ];
  return notes.filter(Boolean).join(' · ');
}

/** My own row renames me, and a bot's lets the host remove it. Anyone else's opens a sheet. */
function RowAction({ session, who }: SessionProps & { readonly who: SeatInfo | Watcher }): VNode | null {
  const { table, you, place } = session;
  const { sheet, about } = useTyping();
  const { id } = who;
  const name = isolate(who.name);
  if (id === you.id) return <IconButton icon="pencil" label={t('rename')} onClick={() => (sheet.value = 'rename')} />;
  if (place.screen) return null;
  const isBot = 'bot' in who && who.bot !== null;
  const mayPassOn =
    (isHost(session) || you.seat === null) &&
    isMissing(
      session,
      table.seats.findIndex((info) => info.id === id),
    );
  if (!isBot || mayPassOn)
    return (
      <IconButton
        icon="more"
        label={mannersWords('about', { name })}
        onClick={() => (about.value = { id, name: who.name })}
      />
    );
  if (!isHost(session) || table.phase === 'playing') return null;
  return (
    <IconButton icon="close" label={t('remove', { name })} onClick={() => tell(session, { type: 'remove', id })} />
  );
}

function AddBot({ session }: SessionProps): VNode {
  const { botKinds } = session.table;
  const [chosen, setChosen] = useState(kindFor(chosenLevel.value, botKinds) ?? '');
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
          {botChoices(botKinds).map(({ kind, label }) => (
            <option key={kind} value={kind}>
              {label}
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
              <span class="hint">{notesOn(session, info, info.seat)}</span>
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
      {table.phase === 'lobby' && isHost(session) && table.seats.length > 1 && <Arranging session={session} />}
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
                    {[
                      watcher.id === table.host && t('host'),
                      watcher.program && t('program'),
                      silenceOf(session, watcher.id),
                    ]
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
      <KeptOut session={session} />
      {between && you.seat !== null && othersSeated && (
        <button type="button" class="button quiet" onClick={() => tell(session, { type: 'watch' })}>
          <Icon name="eye" />
          {t('watch')}
        </button>
      )}
    </div>
  );
}
