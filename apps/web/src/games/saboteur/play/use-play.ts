import { useMemo } from 'preact/hooks';
import type { Controls } from '../../../shell/game-page.ts';
import { momentOf } from '../../../stage/playback.ts';
import { type Objection, useChoosing } from '../../tunnels/table/use-choosing.ts';
import type { MineScene, Rules } from '../scene.ts';
import { choose, type Input, objectionTo } from './choosing.ts';
import { keyOf, NOTHING, type Offer, offerOf, type Place, type Selection, type Situation } from './offer.ts';

export interface Play {
  /** Nothing while it is not the viewer's move, or the picture has yet to catch up. */
  readonly offer: Offer | undefined;
  readonly objection: Objection<Place> | undefined;
  readonly sending: boolean;
  readonly act: (input: Input) => void;
  /** Taps a place if it is lit, or else objects to it. Says whether it did either. */
  readonly tryPlace: (place: Place) => boolean;
}

/** `controls` is `null` until the viewer may move. */
export function usePlay(rules: Rules, scene: MineScene, controls: Controls | null, lesson: Situation['lesson']): Play {
  const { seat, shared, own } = scene;
  const position = `${momentOf(scene)} ${lesson?.join() ?? ''}`;
  const {
    selection,
    objection,
    sending = false,
    take,
    object,
  } = useChoosing<Selection, Place>(position, controls, NOTHING);
  const situation = useMemo(
    () => (controls && own && seat !== null ? { rules, view: { seat, shared, own }, lesson } : undefined),
    [controls, position, shared, own, seat],
  );
  const offer = useMemo(() => situation && offerOf(situation, selection), [situation, selection]);

  const act = (input: Input): void => {
    if (offer && !sending) take(choose(rules, offer, input));
  };
  const tryPlace = (place: Place): boolean => {
    if (!situation || !offer || sending) return false;
    const isLit = offer.lit.some((lit) => lit.place === place);
    const refusal = isLit ? undefined : objectionTo(situation, offer, place);
    if (isLit) act({ type: 'tap', key: keyOf(place) });
    if (refusal) object({ refusal, place });
    return isLit || refusal !== undefined;
  };
  return { offer, objection, sending, act, tryPlace };
}
