import { outlookOf } from '@foolsgold/rules/reactor';
import { useMemo } from 'preact/hooks';
import type { Controls } from '../../../shell/game-page.ts';
import { momentOf } from '../../../stage/playback.ts';
import { type Choosing, useChoosing } from '../../tabletop/choosing/use-choosing.ts';
import type { HallScene } from '../scene.ts';
import { type Offer, readLesson, type Selection, type Situation } from './selection.ts';
import { CHOOSER, type Input } from './choosing.ts';

export interface MovePicker extends Choosing<Selection, Offer, Input> {
  /** Missing for a spectator. */
  readonly situation: Situation | undefined;
}

/** `controls` is `null` until the viewer may move. */
export function useMovePicker(
  scene: HallScene,
  controls: Controls | null,
  lesson: readonly string[] | null,
): MovePicker {
  const { seat, shared, own } = scene;
  const situation = useMemo(
    () => (seat === null || !own ? undefined : { ...outlookOf({ seat, shared, own }), lesson: readLesson(lesson) }),
    [seat, shared, own, lesson],
  );
  // A selection outlasts what others do during the set-up, and nothing after it.
  const position = `${scene.id} ${shared.stage} ${shared.stage === 'play' ? momentOf(scene) : ''} ${lesson?.join()}`;
  return { ...useChoosing(CHOOSER, { position, situation: controls ? situation : undefined, controls }), situation };
}
