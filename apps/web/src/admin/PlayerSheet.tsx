import type { Player } from '@foolsgold/protocol';
import type { AdminPage, AdminPlayer, Overview } from '@foolsgold/protocol/admin';
import { signal, type Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isolate } from '../shell/bidi.ts';
import { describeError } from '../shell/failure.ts';
import { formatDay, formatMoment } from '../shell/moment.ts';
import { t as pageWords } from '../shell/page-words.ts';
import { askServer } from '../shell/player/ask.ts';
import { Avatar } from '../shell/player/Avatar.tsx';
import { Problem } from '../shell/Problem.tsx';
import { Sheet } from '../shell/Sheet.tsx';
import { act, useAsked } from './ask.ts';
import { ActButton, Form, TextField } from './Form.tsx';
import { Mark } from './Panel.tsx';
import { t } from './words.ts';

const LONGEST_REASON = 200;
/** The most that any server allows. It tells its own limit when it refuses. */
const LONGEST_NAME = 100;

/** The player whose sheet is open. */
export const chosenPlayer: Signal<Player | undefined> = signal();

interface PlayerButtonProps {
  readonly player: Player;
  readonly look: string;
  readonly children: ComponentChildren;
}

export function PlayerButton({ player, look, children }: PlayerButtonProps): VNode {
  return (
    <button type="button" class={look} aria-haspopup="dialog" onClick={() => (chosenPlayer.value = player)}>
      {children}
    </button>
  );
}

export function PlayerMarks({ player, membersOnly }: { player: AdminPlayer; membersOnly: boolean }): VNode {
  return (
    <span class="admin-marks">
      {player.staff && <Mark tone="gold">{t(`role.${player.staff}`)}</Mark>}
      {player.ban && <Mark tone="bad">{t('player.banned')}</Mark>}
      {player.isNameForced && <Mark>{t('player.renamed')}</Mark>}
      {membersOnly && !player.isMember && <Mark>{t('player.outside')}</Mark>}
    </span>
  );
}

interface PartProps {
  readonly player: AdminPlayer;
  readonly onDone: () => void;
}

function BanForm({ player: { id, invitation }, onDone }: PartProps): VNode {
  async function ban(field: (name: string) => string): Promise<void> {
    if (invitation && field('revoke')) await act({ type: 'revoke', invitation: invitation.id });
    await act({ type: 'ban', player: id, reason: field('reason') });
    onDone();
  }
  return (
    <Form action={t('act.ban')} look="danger" onSubmit={ban}>
      <p>{t('ban.about')}</p>
      <TextField name="reason" label={t('ban.reason')} maxLength={LONGEST_REASON} />
      {invitation?.isOpen && (
        <label class="row">
          <input type="checkbox" name="revoke" />
          {t('ban.revoke')}
        </label>
      )}
    </Form>
  );
}

function RenameForm({ player: { id }, onDone }: PartProps): VNode {
  return (
    <Form
      action={t('act.rename')}
      onSubmit={(field) => act({ type: 'rename', player: id, name: field('name') }).then(onDone)}
    >
      <p>{t('rename.about')}</p>
      <TextField name="name" label={t('rename.name')} maxLength={LONGEST_NAME} required />
    </Form>
  );
}

function Acts({ player, overview }: { readonly player: AdminPlayer; readonly overview: Overview }): VNode {
  const [form, setForm] = useState<'ban' | 'rename'>();
  const part = useRef<HTMLDivElement>(null);
  const shown = useRef(form);
  useLayoutEffect(() => {
    if (form !== shown.current) (part.current?.querySelector('input') ?? part.current)?.focus();
    shown.current = form;
  }, [form]);
  const { you, membersOnly } = overview;
  const isOperator = you.role === 'operator';
  const simple = (type: 'unban' | 'free-name' | 'admit' | 'name-moderator' | 'unname-moderator'): VNode => (
    <ActButton key={type} act={{ type, player: player.id }} label={t(`act.${type}`)} />
  );
  const opening = (kind: 'ban' | 'rename', look: string): VNode => (
    <button key={kind} type="button" class={look} onClick={() => setForm(kind)}>
      {t(`act.${kind}`)}…
    </button>
  );
  const close = (): void => setForm(undefined);

  if (player.staff && !isOperator) return <p class="hint">{t('player.protected')}</p>;
  return (
    <div ref={part} class="stack" tabIndex={-1}>
      {form === 'ban' && <BanForm player={player} onDone={close} />}
      {form === 'rename' && <RenameForm player={player} onDone={close} />}
      {form ? (
        <button type="button" class="button quiet" onClick={close}>
          {pageWords('cancel')}
        </button>
      ) : (
        <div class="admin-acts">
          {opening('rename', 'button')}
          {player.isNameForced && simple('free-name')}
          {membersOnly && !player.isMember && simple('admit')}
          {isOperator && !player.staff && !player.ban && simple('name-moderator')}
          {isOperator && player.staff && player.id !== you.id && simple('unname-moderator')}
          {player.ban ? simple('unban') : !player.staff && opening('ban', 'button danger')}
        </div>
      )}
    </div>
  );
}

/** All that the staff may know of one player, and do to them. */
export function PlayerSheet({ chosen, overview }: { readonly chosen: Player; readonly overview: Overview }): VNode {
  const { value, error } = useAsked(chosen.id, () =>
    askServer<AdminPage<AdminPlayer>>('GET', `admin/players?search=${chosen.id}`),
  );
  const player = value?.items[0];
  const { ban, invitation } = player ?? {};
  return (
    <Sheet title={isolate(player?.name ?? chosen.name)} onClose={() => (chosenPlayer.value = undefined)}>
      <div class="stack">
        <Problem text={error ? describeError(error) : ''} />
        {!player && !error && <p>{value ? t('deleted') : pageWords('loading')}</p>}
        {player && (
          <div class="admin-who">
            <Avatar id={player.id} />
            <div>
              <PlayerMarks player={player} membersOnly={overview.membersOnly} />
              <p>{t('player.seen', { when: formatMoment(player.seenAt) })}</p>
              <p class="hint">{t('player.since', { day: formatDay(player.createdAt) })}</p>
              {invitation && (
                <p class="hint">{t('player.invited', { label: isolate(invitation.label || invitation.id) })}</p>
              )}
              <code class="hint">{player.id}</code>
            </div>
          </div>
        )}
        {ban && (
          <p class="admin-quote">
            {t('player.banned-on', { day: formatDay(ban.at) })} <bdi>{ban.reason}</bdi>
          </p>
        )}
        {player && <Acts player={player} overview={overview} />}
      </div>
    </Sheet>
  );
}
