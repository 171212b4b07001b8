import type { MatchInfo } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useVerdict } from '../ending/verdict.ts';
import { Ending, ResultStrip } from '../ending/Ending.tsx';
import { Announcer } from '../frame/Announcer.tsx';
import { LogButton } from '../frame/BarButtons.tsx';
import { BoardBox } from '../frame/BoardBox.tsx';
import { Frame } from '../frame/Frame.tsx';
import { LogSection } from '../frame/Log.tsx';
import { useHeldFor } from '../frame/pacing.ts';
import { refusalSentence, type Showing } from '../frame/sentences.ts';
import { TypedMoves } from '../frame/TypedMoves.tsx';
import type { Controls } from '../game-page.ts';
import { Lazy } from '../Lazy.tsx';
import { NotificationOffer } from '../notify/AtTable.tsx';
import { loadReplay } from '../replay/load.ts';
import { hasMissedMoves, useReturning } from '../slow/returning.ts';
import { RecapStrip, SaidStrip } from '../slow/ReturnStrip.tsx';
import { useHoursNews } from '../slow/WaitStrip.tsx';
import { useTitle } from '../title.ts';
import { showToast } from '../toasts.ts';
import { useClaimPlaces, useMissed, useTurnBell } from './attention.ts';
import { ChatSection } from './Chat.tsx';
import { HintStrip, isSolo, useHint } from './Hint.tsx';
import { Poster } from './Invite.tsx';
import { Murmur } from './Murmur.tsx';
import { Remark } from './Remark.tsx';
import { sceneOf } from './scene.ts';
import { type Session, type SessionProps, tell } from './session.ts';
import { OfflineNote, Strips } from './Strips.tsx';
import { TableBar } from './TableBar.tsx';
import { useEarlyMoves } from './use-early-moves.ts';
import { t } from './words.ts';

/** A pause to see the last move before the results cover the board. */
const BEFORE_REVEAL_MS = 700;

function useControls({ connection }: Session, showing: Showing, onMoved: () => void): Controls {
  const latest = useRef({ showing, onMoved });
  latest.current = { showing, onMoved };
  return useMemo(
    () => ({
      async move(moves) {
        const answer = await connection.move(moves);
        if (answer.ok) latest.current.onMoved();
        else showToast(refusalSentence(latest.current.showing, answer));
        return answer;
      },
      claim: (claim) => tell({ connection }, { type: 'claim', claim }),
      mark: (seat, mark) => tell({ connection }, { type: 'mark', seat, mark }),
    }),
    [connection],
  );
}

/** `/` opens the line for typed moves, as it opens a search elsewhere. */
function useSlashKey(open: () => void): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== '/' || (event.target instanceof Element && event.target.closest('input, dialog'))) return;
      event.preventDefault();
      open();
      document.querySelector<HTMLElement>('.typed input')?.focus();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

interface MatchProps extends SessionProps {
  readonly match: MatchInfo;
}

function Match({ session, match }: MatchProps): VNode {
  const { page, table, you, online, place } = session;
  const scene = useMemo(() => sceneOf(session, match), [match, table.seats, table.turnHours, you]);
  const showing = { page, scene };
  const [busy, setBusy] = useState(false);
  const [typing, setTyping] = useState(false);
  const returning = useReturning(session, scene, busy);
  const recapping = returning.progress !== undefined;
  const [missedFrom, markRead] = useMissed(scene, online, returning.unread?.from.events);
  const log = {
    page,
    scene: recapping ? (returning.scene ?? scene) : scene,
    missedFrom,
    claimPlaces: useClaimPlaces(scene, online),
    standInMoves: you.standInMoves,
  };
  const plainControls = useControls(session, showing, () => {
    markRead();
    returning.dismiss();
  });
  const [onBoard, controls] = useEarlyMoves({ page, match, scene: returning.scene, online }, plainControls);
  useHoursNews(table);

  const playing = !match.result;
  const acting = playing && online && scene.seat !== null && table.pausedBy === null && !recapping;
  const myTurn = playing && table.pausedBy === null && match.waiting.includes(scene.seat ?? -1);
  const hint = useHint(showing, myTurn && acting && isSolo(table));
  useTitle(myTurn && `▶ ${t('your-turn')}`, t('title', { code: table.code }));
  useTurnBell(myTurn && !page.isBrief?.(match.shared), busy || recapping);
  useSlashKey(() => setTyping(true));

  // These hold a match's id rather than a boolean, so that they reset when a rematch starts.
  const [revealed, setRevealed] = useState(hasMissedMoves(session) ? null : match.result && match.id);
  const [seen, setSeen] = useState(revealed);
  const [lookingBack, setLookingBack] = useState<string>();
  const due = useHeldFor(BEFORE_REVEAL_MS, !playing && !busy && !recapping);
  useEffect(() => {
    if (due) setRevealed(match.id);
  }, [due]);
  const ending = !playing && !recapping && revealed === match.id && lookingBack !== match.id;
  function backToResult(): void {
    setSeen(match.id);
    setLookingBack(undefined);
  }
  const verdict = useVerdict(session, match, scene.seat);

  return (
    <Frame
      title={t('title', { code: table.code })}
      kind={place.screen ? 'big' : ''}
      bar={
        <TableBar session={session} hint={hint} onType={() => setTyping(true)} onRecap={returning.replay}>
          <LogButton {...log} onRead={markRead} />
        </TableBar>
      }
      above={
        recapping ? (
          <RecapStrip session={session} returning={returning} />
        ) : playing ? (
          <>
            {returning.unread && (
              <SaidStrip session={session} showing={showing} unread={returning.unread} onDismiss={returning.dismiss} />
            )}
            <Strips session={session} log={log} />
            <HintStrip {...hint} />
            <NotificationOffer session={session} />
          </>
        ) : (
          lookingBack === match.id && <ResultStrip onBack={backToResult} />
        )
      }
      below={
        typing &&
        playing &&
        scene.seat !== null && (
          <TypedMoves {...showing} controls={acting ? controls : null} onClose={() => setTyping(false)} />
        )
      }
      side={
        !(place.screen && ending) && (
          <>
            {place.screen && <Poster table={table} />}
            <LogSection {...log} />
            {(!place.screen || session.chat.length > 0) && <ChatSection session={session} />}
          </>
        )
      }
    >
      {onBoard && (
        <BoardBox
          page={page}
          scene={onBoard}
          controls={acting ? controls : null}
          big={place.screen}
          lesson={hint.moves}
          covered={ending}
          onBusy={setBusy}
        />
      )}
      {ending && (
        <Ending
          session={session}
          scene={scene}
          verdict={verdict}
          seen={seen === match.id}
          onLookBack={() => setLookingBack(match.id)}
        />
      )}
      {returning.scene && <Announcer page={page} scene={returning.scene} />}
      <Murmur session={session}>{!ending && <Remark {...showing} />}</Murmur>
      <OfflineNote session={session} />
    </Frame>
  );
}

/** A match at a live table. Its replay opens in its place, so that the seat stays connected for the rematch. */
export function MatchScreen({ session, match, replaying }: MatchProps & { readonly replaying: boolean }): VNode {
  // Someone who is handed a seat sees the match anew: the seat has been told more than they had.
  const wasHanded = session.table.handovers?.some(({ id }) => id === session.you.id) ?? false;
  if (!replaying || !match.result) return <Match key={String(wasHanded)} session={session} match={match} />;
  const seat = match.own === null ? null : session.you.seat;
  return (
    <Lazy load={loadReplay}>
      {({ ReplayScreen }) => <ReplayScreen id={match.id} table={session.table} seat={seat} />}
    </Lazy>
  );
}
