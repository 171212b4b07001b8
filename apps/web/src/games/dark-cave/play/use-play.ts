import type { Target } from '@foolsgold/rules/dark-cave';
import { useEffect, useMemo } from 'preact/hooks';
import type { Controls } from '../../../shell/game-page.ts';
import { momentOf } from '../../../stage/playback.ts';
import { type Objection, useChoosing } from '../../tunnels/table/use-choosing.ts';
import { walkerSpace } from '../cave/places.ts';
import type { CaveScene } from '../scene.ts';
import { choose, type Input } from './choosing.ts';
import { keyAmong, objectionTo } from './near-miss.ts';
import { forcedMove, NOTHING, type Offer, offerOf, type Selection, type Situation } from './offer.ts';

export interface Play {
  /** Nothing while it is not the viewer's move, or the picture has yet to catch up. */
  readonly offer: Offer | undefined;
  /** Why the last tap did nothing. */
  readonly objection: Objection<Target> | undefined;
  /** A confirmed plan is on its way to the server. */
  readonly sending: boolean;
  readonly act: (input: Input) => void;
  /** A tap that hit no button: previews the first of these places that is lit, or objects. Says whether it did either. */
  readonly tryPlaces: (places: readonly Target[]) => boolean;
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
  const held = useChoosing<Selection, Target>(position, controls, NOTHING);
  const live = controls !== null && ready;

  const situation = useMemo(
    () => (live && own && seat !== null ? { view: { seat, shared, own }, lesson } : undefined),
    [live, position, shared, own, seat],
  );
  const forced = useMemo(() => situation && forcedMove(situation), [situation]);
  // A move takes the seat back from a stand-in, which only its owner may decide.
  const standIn = scene.players[seat ?? -1]?.standIn ?? false;
  // If the forced move failed, it is left to the player rather than sent over and over.
  const automatic = forced !== undefined && !held.failed && !standIn;
  const offer = useMemo(
    () => (situation && !automatic ? offerOf(situation, held.selection) : undefined),
    [situation, automatic, held.selection],
  );

  useEffect(() => {
    if (automatic) held.send([forced]);
  }, [automatic, position]);

  const act = (input: Input): void => {
    if (offer && !held.sending) held.take(choose(offer, input));
  };

  const tryPlaces = (places: readonly Target[]): boolean => {
    if (!offer || !situation || held.sending) return false;
    const key = keyAmong(offer, places, walkerSpace(shared));
    const refusal = key === undefined ? objectionTo(situation.view, offer, places) : undefined;
    if (key !== undefined) act({ type: 'aim', key });
    if (refusal) held.object({ refusal, place: places[0] });
    return key !== undefined || refusal !== undefined;
  };

  return { offer, objection: held.objection, sending: held.sending ?? false, act, tryPlaces };
}
