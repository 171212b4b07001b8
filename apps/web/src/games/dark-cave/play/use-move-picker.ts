import type { Target } from '@foolsgold/rules/dark-cave';
import { useEffect, useMemo } from 'preact/hooks';
import type { Controls } from '../../../shell/game-page.ts';
import { momentOf } from '../../../stage/playback.ts';
import type { Chooser } from '../../tabletop/choosing/choice.ts';
import { type Choosing, useChoosing } from '../../tabletop/choosing/use-choosing.ts';
import { walkerSpace } from '../cave/places.ts';
import type { CaveScene } from '../scene.ts';
import { choose, type Input } from './choosing.ts';
import { keyAmong, objectionTo } from './near-miss.ts';
import { forcedMove, NOTHING, type Offer, offerOf, type Selection, type Situation } from './offer.ts';
import { keyOf } from './plans.ts';

/** The move that the player is putting together, and the ways to change or send it. */
export interface MovePicker extends Choosing<Selection, Offer, Input, Target> {
  /** For a tap that hit no button: previews the first lit place, or shows why none is allowed. False if it did neither. */
  readonly tryPlaces: (places: readonly Target[]) => boolean;
}

const CHOOSER: Chooser<Situation, Selection, Offer, Input, Target> = { nothing: NOTHING, offerOf, choose };

/** Tracks what the player has picked. A move that leaves them no choice is sent for them. */
export function useMovePicker(
  scene: CaveScene,
  controls: Controls | null,
  lesson: Situation['lesson'],
  ready: boolean,
): MovePicker {
  const { seat, shared, own } = scene;
  const position = `${momentOf(scene)} ${shared.turn.phase} ${lesson?.join() ?? ''}`;
  const live = controls !== null && ready;

  const situation = useMemo(
    () => (live && own && seat !== null ? { view: { seat, shared, own }, lesson } : undefined),
    [live, position, shared, own, seat],
  );
  const held = useChoosing(CHOOSER, { position, situation, controls });
  const forced = useMemo(() => situation && forcedMove(situation), [situation]);
  // Not while a bot stands in: any move takes the seat back, and that is for the player to decide.
  const standIn = scene.players[seat ?? -1]?.standIn ?? false;
  // If the forced move failed, it is left to the player rather than sent over and over.
  const automatic = forced !== undefined && !held.failed && !standIn;
  const offer = automatic ? undefined : held.offer;

  useEffect(() => {
    if (automatic) held.send([forced]);
  }, [automatic, position]);

  const tryPlaces = (places: readonly Target[]): boolean => {
    if (!offer || !situation || held.sending) return false;
    const host = offer.hosts.find((other) => other !== offer.host && places.some((at) => keyOf(at) === other.key));
    if (host) {
      held.act({ type: 'tap', key: host.key });
      return true;
    }
    const key = keyAmong(offer, places, walkerSpace(shared));
    const refusal = key === undefined ? objectionTo(situation.view, offer, places) : undefined;
    if (key !== undefined) held.act({ type: 'aim', key });
    if (refusal) held.object({ refusal, place: places[0] }, { ...held.selection, aim: null });
    return key !== undefined || refusal !== undefined;
  };

  return { ...held, offer, tryPlaces };
}
