import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MuteButton, RulesButton } from '../frame/BarButtons.tsx';
import { cramped, roomy } from '../frame/layout.ts';
import { Icon, IconButton } from '../Icon.tsx';
import { titleOf } from '../listings.ts';
import { RatedMark } from '../rated/AtTable.tsx';
import { Sheet } from '../Sheet.tsx';
import { SlowClock } from '../slow/SlowClock.tsx';
import { ChatButton } from './Chat.tsx';
import { Clock } from './Clock.tsx';
import { type Hint, HintButton, isSolo } from './Hint.tsx';
import { BigScreenLink, Code, Invite } from './Invite.tsx';
import { MenuButton } from './Menu.tsx';
import { hasBots, PaceButton } from './Pace.tsx';
import type { SessionProps } from './session.ts';
import { t } from './words.ts';

function InviteButton({ session: { table, place } }: SessionProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="icon-button invite-button" title={t('invite')} onClick={() => setOpen(true)}>
        <Icon name="invite" />
        <span class="visually-hidden">{t('invite')}</span>
        {roomy.value && <Code code={table.code} />}
      </button>
      {open && (
        <Sheet title={t('invite-title')} onClose={() => setOpen(false)}>
          <div class="stack">
            <Invite table={table} />
            {!place.screen && <BigScreenLink table={table} />}
          </div>
        </Sheet>
      )}
    </>
  );
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => undefined);
}

interface TableBarProps extends SessionProps {
  readonly onType?: () => void;
  readonly onRecap?: () => void;
  readonly hint?: Hint;
  /** The log's button, where there is no room for the log itself. */
  readonly children?: ComponentChildren;
}

export function TableBar({ session, onType, onRecap, hint, children }: TableBarProps): VNode {
  const { table, match, you, page, place } = session;
  const playing = table.phase === 'playing';
  const deadline =
    playing && table.pausedBy === null && !session.page.isBrief?.(match?.shared) ? match?.deadline : null;
  const TurnClock = table.turnHours ? SlowClock : Clock;
  const seated = you.seat !== null;
  const hints = hint !== undefined && playing && seated && isSolo(table);
  // A phone's bar has no room for both, and bots do not chat.
  const chats = !hints || table.watchers.length > 0;
  return (
    <>
      <MenuButton session={session} onType={onType} onRecap={onRecap} />
      <InviteButton session={session} />
      <div class="bar-middle">
        {(roomy.value || !playing) && <span class="bar-title">{titleOf(table.game)}</span>}
        <RatedMark table={table} />
        {playing && !seated && !place.screen && (roomy.value || !deadline) && (
          <span class="hint bar-note">{t('watching')}</span>
        )}
        {deadline && <TurnClock deadline={deadline} mine={match?.waiting.includes(you.seat ?? -1) ?? false} />}
      </div>
      {hints && (roomy.value || !chats) && <HintButton {...hint} />}
      {playing && seated && hasBots(table) && <PaceButton session={session} />}
      {(roomy.value || (playing && !cramped.value)) && <MuteButton />}
      {place.screen && document.fullscreenEnabled && (
        <IconButton icon="frame" label={t('full-screen')} onClick={toggleFullScreen} />
      )}
      <RulesButton page={page} />
      {!roomy.value && children}
      {!roomy.value && chats && <ChatButton session={session} />}
    </>
  );
}
