import { useMemo } from 'preact/hooks';
import type { Controls } from '../../../shell/game-page.ts';
import { momentOf } from '../../../stage/playback.ts';
import type { Chooser } from '../../tabletop/choosing/choice.ts';
import { type Choosing, useChoosing } from '../../tabletop/choosing/use-choosing.ts';
import type { MineScene, Rules } from '../scene.ts';
import { choose, type Input, objectionTo } from './choosing.ts';
import { keyOf, NOTHING, type Offer, offerOf, type Place, type Selection, type Situation } from './offer.ts';

/** The move that the player is putting together, and the ways to change or send it. */
export interface MovePicker extends Choosing<Selection, Offer, Input, Place> {
  /** Picks a place if it is lit, or else shows why it is not allowed. Returns false if it did neither. */
  readonly tryPlace: (place: Place) => boolean;
}

const CHOOSER: Chooser<Situation, Selection, Offer, Input, Place> = { nothing: NOTHING, offerOf, choose };

/** `controls` is `null` until the viewer may move. */
export function useMovePicker(
  rules: Rules,
  scene: MineScene,
  controls: Controls | null,
  lesson: Situation['lesson'],
): MovePicker {
  const { seat, shared, own } = scene;
  const position = `${momentOf(scene)} ${lesson?.join() ?? ''}`;
  const situation = useMemo(
    () => (controls && own && seat !== null ? { rules, view: { seat, shared, own }, lesson } : undefined),
    [controls, position, shared, own, seat],
  );
  const held = useChoosing(CHOOSER, { position, situation, controls });
  const { offer, selection, sending, act, object } = held;

  const tryPlace = (place: Place): boolean => {
    if (!situation || !offer || sending) return false;
    const isLit = offer.lit.some((lit) => lit.place === place);
    const refusal = isLit ? undefined : objectionTo(situation, offer, place);
    if (isLit) act({ type: 'tap', key: keyOf(place) });
    if (refusal) object({ refusal, place }, { ...selection, aim: null });
    return isLit || refusal !== undefined;
  };
  return { ...held, tryPlace };
}
