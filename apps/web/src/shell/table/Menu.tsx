import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Settings } from '../frame/Settings.tsx';
import { t as frameWords } from '../frame/words.ts';
import { Icon, IconButton, type IconName } from '../Icon.tsx';
import { Seats } from '../lobby/Seats.tsx';
import { HouseRules } from '../lobby/HouseRules.tsx';
import { VoiceLink } from '../manners/Voice.tsx';
import { NotificationSheet } from '../notify/AtTable.tsx';
import { t as notifyWords } from '../notify/words.ts';
import { isRatedInPlay } from '../rated/AtTable.tsx';
import { t as ratedWords } from '../rated/words.ts';
import { go } from '../route.ts';
import { Sheet } from '../Sheet.tsx';
import { playsSlowly } from '../slow/hours.ts';
import { StandingSheet } from '../slow/StandingSheet.tsx';
import { t as slowWords } from '../slow/words.ts';
import { Confirm } from './Confirm.tsx';
import { BigScreenLink } from './Invite.tsx';
import { leave } from './leaving.ts';
import { MoveSeat } from './MoveSeat.tsx';
import { hasBots, PaceChoice } from './Pace.tsx';
import { isHost, type Session, type SessionProps, tell } from './session.ts';
import { t } from './words.ts';
import './menu.css';

type Opened = 'menu' | 'players' | 'standing' | 'move-seat' | 'notifications' | 'end' | 'leave' | undefined;

interface Item {
  readonly icon: IconName;
  readonly label: string;
  /** The sheet that follows the menu, if any. */
  readonly opens?: Opened;
  readonly does?: () => void;
}

function endItem(): Item {
  return { icon: 'flag', label: t('end-now'), opens: 'end' };
}

function voteItem(session: Session, seat: number): Item {
  const { stopVotes, stopVotesNeeded } = session.table;
  const voted = stopVotes.includes(seat);
  if (!voted && stopVotes.length + 1 >= stopVotesNeeded) return endItem();
  const does = (): void => tell(session, { type: 'vote-stop', stop: !voted });
  return { icon: 'flag', label: t(voted ? 'unvote' : 'vote'), does };
}

function matchItems(session: Session, onType: (() => void) | undefined): Item[] {
  const { table, you } = session;
  if (table.phase !== 'playing') return [];
  if (you.seat === null) return isHost(session) && table.seats.every(({ bot }) => bot !== null) ? [endItem()] : [];
  const paused = table.pausedBy !== null;
  return [
    {
      icon: paused ? 'play' : 'pause',
      label: paused ? t('resume') : table.turnHours ? slowWords('holiday') : t('pause'),
      does: () => tell(session, { type: 'pause', paused: !paused }),
    },
    voteItem(session, you.seat),
    { icon: 'keyboard', label: frameWords('type-moves'), does: onType },
  ];
}

function slowItems(session: Session, onRecap: (() => void) | undefined): Item[] {
  const { phase, questions = [] } = session.table;
  if (phase !== 'playing' || !playsSlowly(session)) return [];
  const standing: Item = { icon: 'query', label: slowWords('standing'), opens: 'standing' };
  return [{ icon: 'undo', label: slowWords('recap-show'), does: onRecap }, ...(questions.length > 0 ? [standing] : [])];
}

function placeItems({ table, place, you }: Session): Item[] {
  const players: Item = { icon: 'people', label: t('players'), opens: 'players' };
  const bell: Item = { icon: 'bell', label: notifyWords('title'), opens: 'notifications' };
  if (place.screen) return [];
  return [
    ...(table.phase === 'lobby' ? [] : [players]),
    ...(you.seat === null ? [] : [bell]),
    { icon: 'phone', label: t('move-seat'), opens: 'move-seat' },
  ];
}

interface MenuProps extends SessionProps {
  readonly onType?: () => void;
  readonly onRecap?: () => void;
}

export function MenuButton({ session, onType, onRecap }: MenuProps): VNode {
  const [opened, setOpened] = useState<Opened>();
  const close = (): void => setOpened(undefined);
  const seatedInPlay = session.table.phase === 'playing' && session.you.seat !== null;
  const isRated = isRatedInPlay(session.table);
  // Whoever is the last one there leaves at no cost.
  const forfeits = isRated && seatedInPlay && session.table.seats.filter(({ bot }) => bot === null).length > 1;
  const buttonOf = ({ icon, label, opens, does }: Item): VNode => (
    <button
      key={icon}
      type="button"
      class="menu-item"
      onClick={() => {
        setOpened(opens);
        does?.();
      }}
    >
      <Icon name={icon} />
      {label}
    </button>
  );

  return (
    <>
      <IconButton icon="menu" label={frameWords('menu')} onClick={() => setOpened('menu')} />
      {opened === 'menu' && (
        <Sheet title={frameWords('menu')} onClose={close}>
          <div class="menu">
            <div>
              <VoiceLink session={session} />
              {[...slowItems(session, onRecap), ...matchItems(session, onType), ...placeItems(session)].map(buttonOf)}
              {session.table.phase === 'lobby' && !session.place.screen && <BigScreenLink table={session.table} />}
              {buttonOf({ icon: 'home', label: t('step-out'), does: () => go({ at: 'front' }) })}
              {buttonOf({ icon: 'leave', label: t('leave'), opens: 'leave' })}
            </div>
            <div>
              {session.you.seat !== null && hasBots(session.table) && <PaceChoice session={session} />}
              <Settings />
            </div>
          </div>
        </Sheet>
      )}
      {opened === 'players' && (
        <Sheet title={t('players')} onClose={close}>
          <div class="stack">
            <Seats session={session} />
            <HouseRules session={session} />
          </div>
        </Sheet>
      )}
      {opened === 'standing' && <StandingSheet session={session} onClose={close} />}
      {opened === 'move-seat' && (
        <Sheet title={t('move-seat')} onClose={close}>
          <MoveSeat session={session} />
        </Sheet>
      )}
      {opened === 'notifications' && <NotificationSheet session={session} onClose={close} />}
      {opened === 'end' && (
        <Confirm
          title={t('end-now')}
          text={isRated ? ratedWords('end') : t('end-why')}
          onConfirm={() => tell(session, { type: 'vote-stop', stop: true })}
          onClose={close}
        />
      )}
      {opened === 'leave' && (
        <Confirm
          title={t('leave')}
          text={forfeits ? ratedWords('leave') : t(seatedInPlay ? 'leave-playing' : 'leave-why')}
          onConfirm={() => void leave(session)}
          onClose={close}
        />
      )}
    </>
  );
}
