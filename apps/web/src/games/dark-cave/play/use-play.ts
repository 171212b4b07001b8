import type { Refusal } from '@foolsgold/rules';
import type { Target } from '@foolsgold/rules/dark-cave';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Controls } from '../../../shell/game-page.ts';
import { playSound } from '../../../shell/sound.ts';
import { walkerSpace } from '../cave/places.ts';
import { momentOf } from '../cave/show.ts';
import { sounds } from '../cave/sounds.ts';
import type { CaveScene } from '../scene.ts';
import { choose, type Input } from './choosing.ts';
import { keyAmong, objectionTo } from './near-miss.ts';
import { forcedMove, NOTHING, type Offer, offerOf, type Selection, type Situation } from './offer.ts';

export interface Objection {
  readonly refusal: Refusal;
  readonly place: Target | undefined;
}

export interface Play {
  /** Nothing while it is not the viewer's move, or the picture has yet to catch up. */
  readonly offer: Offer | undefined;
  /** Why the last tap did nothing. */
  readonly objection: Objection | undefined;
  /** A confirmed plan is on its way to the server. */
  readonly sending: boolean;
  readonly act: (input: Input) => void;
  /** A tap that hit no button: previews the first of these places that is lit, or objects. Says whether it did either. */
  readonly tryPlaces: (places: readonly Target[]) => boolean;
}

interface Held {
  /** A selection means something only in the position in which it was made. */
  readonly position: string;
  readonly selection: Selection;
  readonly objection?: Objection;
  readonly sending?: boolean;
}

/** Keeps the player's selection, sends what is confirmed, and makes the moves that are no choice. */
export function usePlay(
  scene: CaveScene,
  controls: Controls | null,
  lesson: Situation['lesson'],
  ready: boolean,
): Play {
  const { seat, shared, own } = scene;
  const position = `${momentOf(scene)} ${shared.turn.phase} ${lesson?.join() ?? ''}`;
  const [kept, keep] = useState<Held>();
  const held = kept?.position === position ? kept : { position, selection: NOTHING };
  const live = controls !== null && ready;

  const situation = useMemo(
    () => (live && own && seat !== null ? { view: { seat, shared, own }, lesson } : undefined),
    [live, position, shared, own, seat],
  );
  const forced = useMemo(() => situation && forcedMove(situation), [situation]);
  // If the forced move failed, it is left to the player rather than sent over and over.
  const [failedAt, setFailedAt] = useState<string>();
  // A move takes the seat back from a stand-in, which only its owner may decide.
  const standIn = scene.players[seat ?? -1]?.standIn ?? false;
  const automatic = forced !== undefined && failedAt !== position && !standIn;
  const offer = useMemo(
    () => (situation && !automatic ? offerOf(situation, held.selection) : undefined),
    [situation, automatic, held.selection],
  );

  const sentAt = useRef<string>(undefined);
  const send = async (moves: readonly string[]): Promise<void> => {
    if (!controls || sentAt.current === position) return;
    sentAt.current = position;
    const answer = await controls.move(moves);
    if (sentAt.current === position) sentAt.current = undefined;
    keep((now) => (now?.position === position ? undefined : now));
    if (!answer.ok) setFailedAt(position);
  };

  useEffect(() => {
    if (automatic) void send([forced]);
  }, [automatic, position]);

  const act = (input: Input): void => {
    if (!offer || held.sending) return;
    const { selection, send: moves } = choose(offer, input);
    keep({ position, selection, sending: moves !== undefined });
    if (moves) void send(moves);
    else if (selection.aim !== held.selection.aim || selection.picked !== held.selection.picked) playSound(sounds.pick);
  };

  const tryPlaces = (places: readonly Target[]): boolean => {
    if (!offer || !situation || held.sending) return false;
    const key = keyAmong(offer, places, walkerSpace(shared));
    const refusal = key === undefined ? objectionTo(situation.view, offer, places) : undefined;
    if (key !== undefined) act({ type: 'aim', key });
    if (refusal) {
      keep({ position, selection: { ...held.selection, aim: null }, objection: { refusal, place: places[0] } });
      playSound(sounds.refuse);
    }
    return key !== undefined || refusal !== undefined;
  };

  return { offer, objection: held.objection, sending: held.sending ?? false, act, tryPlaces };
}
