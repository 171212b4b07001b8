import type { Seat } from '@foolsgold/rules';
import type { Shared } from '@foolsgold/rules/caverns';
import type { Controls } from '../../../shell/game-page.ts';
import type { Explanation } from '../../../stage/explaining.ts';
import type { Show } from '../hall/show.ts';
import type { Target } from '../play/offer.ts';
import type { MovePicker } from '../play/use-move-picker.ts';
import type { HallScene } from '../scene.ts';

/** What the board hands to each of its parts: what to draw, and how to act on a tap. */
export interface BoardContext {
  readonly scene: HallScene;
  /** The position that the animation has reached, which may be behind the scene's. */
  readonly shown: Shared;
  /** Whether the animation has caught up with the question that the game is asking now. */
  readonly current: boolean;
  readonly controls: Controls | null;
  readonly show: Show;
  readonly picker: MovePicker;
  readonly explain: (explanation: Explanation, element: Element) => void;
  readonly openSeat: (seat: Seat) => void;
}

export interface BoardPartProps {
  readonly context: BoardContext;
}

/** The attributes of a button that a card can be aimed at. */
export function aiming({ offer }: MovePicker, target: Target): Record<string, string | boolean | undefined> {
  const [lit, aimed] = [offer?.lit.includes(target), offer?.aimed.includes(target)];
  return { 'data-target': target, 'data-lit': lit ? '' : undefined, 'aria-pressed': lit || aimed ? aimed : undefined };
}
