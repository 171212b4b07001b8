import type { Snapshot } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { startPainter } from '../../stage/painter/orders.ts';
import { describeFailure } from '../failure.ts';
import { useHeldFor } from '../frame/pacing.ts';
import { isLoaded, preload } from '../Lazy.tsx';
import { loaderOf } from '../listings.ts';
import { Lobby } from '../lobby/Lobby.tsx';
import { t as modsWords } from '../mods/words.ts';
import { Notice, Unreachable, Waiting } from '../Notice.tsx';
import { useNotifying } from '../notify/use-notifying.ts';
import { forgetPlace, keepPlace, type Place, places } from '../places.ts';
import { refreshPlayer } from '../player/me.ts';
import { setUnlisted } from '../player/unlisted.ts';
import { redirect, setTabNote, tabNote } from '../route.ts';
import { useWakeLock } from '../wake-lock.ts';
import { WithGame } from '../WithGame.tsx';
import { Gone } from './Gone.tsx';
import { MatchScreen } from './MatchScreen.tsx';
import { type Heard, type SessionProps, takenSeats } from './session.ts';
import { Typing } from './Typing.tsx';
import { t } from './words.ts';
import { useChatReading } from './reading.ts';
import './table.css';

const DEAL_PATIENCE_MS = 8000;

/** Keeps the front page's list up to date. Where storage is blocked, the tab itself holds the ticket for a reload. */
function useKeptPlace(place: Place, snapshot: Snapshot | undefined, gone: boolean): void {
  useEffect(() => {
    if (gone) {
      forgetPlace(place);
      setTabNote('place', undefined);
    } else if (snapshot) {
      const { game, phase } = snapshot.table;
      const others = takenSeats(snapshot.table).filter(({ id }) => id !== snapshot.you.id);
      const people = others.filter(({ bot }) => bot === null);
      const company = (people.length > 0 ? people : others).map(({ name }) => name);
      const listed = !place.screen && (phase !== 'over' || people.length > 0);
      const noted = places().find(({ token }) => token === place.token);
      const kept = { ...place, ...noted, game, company, listed, seenAt: Date.now() };
      setTabNote('place', keepPlace(kept) ? undefined : kept);
    }
  }, [place, snapshot?.table, gone]);

  // The player who was just made has to be known, for a later sign-out to be told as one. An old ticket is adopted.
  const isIn = snapshot !== undefined && !place.screen;
  useEffect(() => {
    if (!isIn) return;
    setUnlisted(place.code, false);
    refreshPlayer().catch(() => undefined);
  }, [place, isIn]);
}

/** When the host picks another game, the lobby stays as it was until that game's code has come, or has failed to. */
function useShown(snapshot: Snapshot | undefined): Snapshot | undefined {
  const shown = useRef(snapshot);
  const [settled, setSettled] = useState<string>();
  const game = snapshot?.table.game ?? '';
  const load = loaderOf(game);
  const waits = load !== undefined && shown.current !== undefined && !isLoaded(load) && settled !== game;
  useEffect(() => {
    if (waits) void Promise.allSettled([preload(load)]).then(() => setSettled(game));
  }, [waits, game]);
  if (!waits) shown.current = snapshot;
  return shown.current;
}

function LobbyOrMatch({ session, replaying }: SessionProps & { readonly replaying: boolean }): VNode {
  const { table, match } = session;
  const inLobby = table.phase === 'lobby' || !match;
  // A game against bots is in the lobby for a moment before the deal. Show that lobby only if the deal is late.
  const dealing = inLobby && tabNote('dealing') === true;
  const overdue = useHeldFor(DEAL_PATIENCE_MS, dealing);
  useChatReading(session);
  // In the lobby too: a phone that fell asleep while it waited would be dealt in as away.
  useWakeLock((table.phase !== 'over' && !table.turnHours) || session.place.screen);
  useEffect(() => {
    if (!inLobby || overdue) setTabNote('dealing', undefined);
    if (replaying && table.phase !== 'over') redirect({ at: 'table', code: table.code });
  }, [inLobby, overdue, replaying, table.phase]);

  if (dealing && !overdue) return <Waiting text={t('dealing')} />;
  return inLobby ? <Lobby session={session} /> : <MatchScreen session={session} match={match} replaying={replaying} />;
}

interface TableScreenProps {
  readonly place: Place;
  readonly heard: Heard;
  readonly replaying: boolean;
  /** Called with a new ticket to the player's place, when the one that was kept has ended. */
  readonly onEnter: (place: Place) => void;
  /** Called when the player has lost their place at the table and asks to join again. */
  readonly onRetry: () => void;
}

export function TableScreen({ place, heard, replaying, onEnter, onRetry }: TableScreenProps): VNode {
  const { connection, status } = heard;
  useEffect(startPainter, []);
  useKeptPlace(place, heard.snapshot, status === 'gone');
  useNotifying(place.screen ? undefined : connection, place.code);
  const snapshot = useShown(heard.snapshot);

  if (status === 'gone') return <Gone place={place} onEnter={onEnter} onRetry={onRetry} />;
  if (status === 'replaced') {
    return (
      <Notice title={t('replaced')} text={t('replaced-why')}>
        <button type="button" class="button primary" onClick={() => connection.resume()}>
          {t('play-here')}
        </button>
      </Notice>
    );
  }
  if (connection.holdup) return <Notice title={modsWords('held')} text={describeFailure(connection.holdup)} />;
  if (!snapshot) return status === 'offline' ? <Unreachable /> : <Waiting text={t('connecting')} />;

  const online = status === 'online';
  const { table, match } = snapshot;
  const dealt = table.phase === 'lobby' ? null : match;
  return (
    <Typing session={{ ...snapshot, place, connection, online }}>
      <WithGame
        id={(dealt ?? table).game}
        mods={dealt ? dealt.mods : table.mods?.map((id) => ({ id }))}
        meanwhile={!dealt}
      >
        {(page) => <LobbyOrMatch session={{ ...snapshot, page, place, connection, online }} replaying={replaying} />}
      </WithGame>
    </Typing>
  );
}
