import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isolate } from '../bidi.ts';
import { Switch } from '../Choice.tsx';
import { Icon } from '../Icon.tsx';
import { t as lobbyWords } from '../lobby/words.ts';
import { Sheet } from '../Sheet.tsx';
import { site } from '../site.ts';
import { Confirm } from '../table/Confirm.tsx';
import { isHost, nameOf, type Presence, tell } from '../table/session.ts';
import { type Pointed, useTyping } from '../table/typing-state.ts';
import { SeatOffer } from './HandOver.tsx';
import { isMissing, othersAt, silenceOf } from './people.ts';
import { Reporting } from './Reporting.tsx';
import { t } from './words.ts';
import '../table/menu.css';

interface SheetProps {
  readonly session: Presence;
  readonly onClose: () => void;
}

function Removal({ session, who, onClose }: SheetProps & { readonly who: Pointed }): VNode | null {
  const { table } = session;
  const [asking, setAsking] = useState(false);
  const isPlaying = table.phase === 'playing' && table.seats.some(({ id }) => id === who.id);
  if (isPlaying && table.ratedMatch) return null;
  const label = lobbyWords('remove', { name: isolate(who.name) });
  function remove(): void {
    onClose();
    tell(session, { type: 'remove', id: who.id });
  }
  return (
    <>
      <button type="button" class="menu-item" onClick={() => setAsking(true)}>
        <Icon name="leave" />
        {label}
      </button>
      {asking && (
        <Confirm
          title={label}
          text={[isPlaying && lobbyWords('remove-playing'), lobbyWords('remove-why')].filter(Boolean).join(' ')}
          action={lobbyWords('remove-action')}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** All that can be done about one other person, or about the seat that they have left. */
export function PersonSheet({ session, who: pointed, onClose }: SheetProps & { readonly who: Pointed }): VNode {
  const { table, you } = session;
  const { id } = pointed;
  const who = { ...pointed, name: nameOf(table, id) ?? pointed.name };
  const seat = table.seats.findIndex((info) => info.id === id);
  const [wasSeated] = useState(seat >= 0);
  const [isPerson] = useState(typeof table.seats[seat]?.bot !== 'string');
  const isHandedOn = wasSeated && seat < 0 && table.handovers !== undefined && table.phase === 'playing';
  useEffect(() => {
    if (isHandedOn) onClose();
  }, [isHandedOn]);
  const [isBlocked, isMuted] = [you.blocked?.includes(id) ?? false, you.muted?.includes(id) ?? false];

  return (
    <Sheet title={isolate(who.name)} onClose={onClose}>
      <div class="stack person">
        {isMissing(session, seat) && <SeatOffer session={session} seat={seat} />}
        {isPerson && (
          <div>
            <Switch
              label={t('mute')}
              hint={t('mute-why')}
              on={isMuted}
              onChange={(muted) => tell(session, { type: 'mute', id, muted })}
            />
            <Switch
              label={t('block')}
              hint={t('block-why')}
              on={isBlocked}
              onChange={(blocked) => tell(session, { type: 'block', id, blocked })}
            />
            {isHost(session) && <Removal session={session} who={who} onClose={onClose} />}
            {site.value.reports !== false && <Reporting session={session} who={who} first={who.line} />}
          </div>
        )}
      </div>
    </Sheet>
  );
}

/** The way from the chat to a person, also to one who has gone. */
export function OthersSheet({ session, onClose }: SheetProps): VNode {
  const { about } = useTyping();
  // As it was when the sheet opened, so that no row moves under the finger, or goes with a mute.
  const [others] = useState(() => othersAt(session));
  return (
    <Sheet title={t('someone')} onClose={onClose}>
      {others.map((other) => (
        <button key={other.id} type="button" class="menu-item" onClick={() => (about.value = other)}>
          <Icon name="person" />
          <span>
            <bdi>{other.name}</bdi> <span class="hint">{silenceOf(session, other.id)}</span>
          </span>
        </button>
      ))}
    </Sheet>
  );
}
