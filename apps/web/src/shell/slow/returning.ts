// What a player missed at a slow table: played on the board when they come back, and then marked as read.
import type { ReadMark, RecapFrame } from '@foolsgold/protocol';
import { fetchRecap } from '@foolsgold/protocol/api';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { describeError } from '../failure.ts';
import { usePaced } from '../frame/pacing.ts';
import type { Scene } from '../game-page.ts';
import { serverUrl } from '../route.ts';
import { hidden } from '../table/attention.ts';
import { lastRead } from '../table/reading.ts';
import type { Session } from '../table/session.ts';
import { showToast } from '../toasts.ts';
import { playsSlowly } from './hours.ts';
import { t } from './words.ts';

/** Time to find one's way around the old position, and then between two moves. */
const FIRST_FRAME_MS = 1200;
const BETWEEN_FRAMES_MS = 350;
/** A turn's many changes are reported once. */
const READ_AFTER_MS = 1000;

/** Tells the table how far this person has read, for their next visit on any device. A hidden page has read nothing. */
export function useReadMark({ you, match, online, connection }: Session, isCaughtUp = true): void {
  const { read } = you;
  const chat = Number.isFinite(lastRead.value) ? Math.max(0, lastRead.value) : 0;
  const [claims, events] = [match?.claims.length ?? 0, match?.events.length ?? 0];
  const isBehind = read !== undefined && (chat > read.chat || claims > read.claims || events > read.events);
  const isDue = isBehind && isCaughtUp && online && !hidden.value;
  usePaced(events === read?.events ? 0 : READ_AFTER_MS, isDue, `${chat} ${claims} ${events}`, () => {
    void connection.send({ type: 'read', chat, claims, events });
  });
}

/** What was said between two marks. */
export interface Unread {
  readonly from: ReadMark;
  readonly to: ReadMark;
}

interface Run {
  readonly match: string;
  /** Missing while they load. */
  readonly frames?: readonly RecapFrame[];
  readonly at: number;
  /** The player asked for it, and so is told if there is nothing to show. */
  readonly isAsked: boolean;
}

export interface Returning {
  /** What the board shows: the past during a recap. `null` until it is known where the first one begins. */
  readonly scene: Scene | null;
  /** The share of the recap that has been played, while one runs. */
  readonly progress: number | undefined;
  /** How many events came before the move that it is showing. */
  readonly toldBefore: number;
  readonly unread: Unread | undefined;
  readonly replay: () => void;
  readonly skip: () => void;
  readonly dismiss: () => void;
}

function unreadOf(session: Session): Unread | undefined {
  const { you, match, chat } = session;
  if (!you.read || !match || !playsSlowly(session)) return undefined;
  return {
    from: you.read,
    to: { chat: chat.at(-1)?.id ?? 0, claims: match.claims.length, events: match.events.length },
  };
}

export function hasMissedMoves(session: Session): boolean {
  const unread = unreadOf(session);
  return unread !== undefined && unread.to.events > unread.from.events;
}

/** `busy` is whether the board is still animating. */
export function useReturning(session: Session, now: Scene, busy: boolean): Returning {
  const start = (isAsked: boolean): Run => ({ match: now.id, at: 0, isAsked });
  const [started, setRun] = useState(() => (hasMissedMoves(session) ? start(false) : undefined));
  const [unread, setUnread] = useState<Unread & { readonly match: string }>();
  const [skips, setSkips] = useState(0);
  const run = started?.match === now.id ? started : undefined;

  const isLooking = session.online && !hidden.value;
  useLayoutEffect(() => {
    const missed = isLooking && unreadOf(session);
    if (!missed) return;
    // What is still unread from the last return stays so.
    setUnread((old) => ({ ...missed, from: old?.match === now.id ? old.from : missed.from, match: now.id }));
    if (!run && hasMissedMoves(session)) setRun(start(false));
  }, [isLooking]);

  useEffect(() => {
    if (!run || run.frames) return undefined;
    let isWanted = true;
    const end = (message: string, kind?: 'news'): void => {
      if (run.isAsked) showToast(message, kind);
      setRun(undefined);
    };
    fetchRecap(serverUrl(), session.place).then(
      ({ match, frames }) => {
        if (!isWanted) return;
        // The last frame is the present, which the table itself has.
        if (match === run.match && frames.length > 1) setRun({ ...run, frames: frames.slice(0, -1) });
        else end(t('recap-empty'), 'news');
      },
      (error: unknown) => isWanted && end(describeError(error)),
    );
    return () => void (isWanted = false);
  }, [run]);

  const frame = run?.frames?.[run.at];
  usePaced(run?.at === 0 ? FIRST_FRAME_MS : BETWEEN_FRAMES_MS, frame !== undefined && !busy && !hidden.value, run, () =>
    setRun(run?.frames?.[run.at + 1] && { ...run, at: run.at + 1 }),
  );
  useReadMark(session, !run);

  const scene = useMemo(() => {
    // A board jumps to a scene with another id, where it would animate its way to one with the same.
    const present = skips === 0 ? now : { ...now, id: `${now.id} ${skips}` };
    if (!frame) return present;
    const claims = now.claims.slice(0, unread?.from.claims);
    return { ...present, ...frame, events: now.events.slice(0, frame.events), claims, deadline: null, outcome: null };
  }, [now, frame, skips]);
  const hasShown = useRef(false);
  hasShown.current ||= !run || frame !== undefined;

  return {
    scene: hasShown.current ? scene : null,
    progress: run && run.at / (run.frames?.length ?? 1),
    toldBefore: (run?.frames?.[run.at - 1] ?? frame)?.events ?? Infinity,
    unread: unread?.match === now.id ? unread : undefined,
    replay: () => setRun(start(true)),
    skip() {
      setRun(undefined);
      setSkips(skips + 1);
    },
    dismiss: () => setUnread(undefined),
  };
}
