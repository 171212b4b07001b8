import type { GameTypes } from '@foolsgold/rules';
import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BoardProps, Scene } from '../shell/game-page.ts';
import { useChore } from '../shell/use-chore.ts';
import { momentOf } from './playback.ts';
import type { Stage } from './stage.ts';

/** What acts a match out. */
export interface Acting<T extends GameTypes> {
  readonly stage: Stage;
  /** The table as the animation has reached it. */
  readonly shown: ReadonlySignal<T['shared']>;
  /** The last moment that was caught up with. */
  readonly settled: ReadonlySignal<string>;
  tell(scene: Scene<T>): void;
  stop(): void;
}

export interface Showing<T extends GameTypes, Show> {
  readonly show: Show;
  /** The scene's table as far as it has been animated. Whatever is displayed comes from here. */
  readonly shown: T['shared'];
  readonly caughtUp: boolean;
}

/** One show for as long as the board is on the page, told of every scene. */
export function useShow<T extends GameTypes, Show extends Acting<T>>(
  { scene, onBusy }: BoardProps<T>,
  Kind: new (scene: Scene<T>, onBusy: (busy: boolean) => void) => Show,
): Showing<T, Show> {
  const report = useRef(onBusy);
  report.current = onBusy;
  const [show] = useState(() => new Kind(scene, (busy) => report.current(busy)));
  // After the viewport has opened the stage. What happens next is acted out only once there is a picture to see it in.
  useChore(() => {
    show.tell(scene);
    show.stage.start();
  });
  useLayoutEffect(() => show.stage.isReady.subscribe((isReady) => isReady && show.tell(scene)), [scene]);
  useLayoutEffect(() => () => show.stop(), []);
  return {
    show,
    // For one render after a jump, the show still holds another match, perhaps with other seats.
    shown: show.settled.value.startsWith(`${scene.id} `) ? show.shown.value : scene.shared,
    caughtUp: show.settled.value === momentOf(scene),
  };
}
