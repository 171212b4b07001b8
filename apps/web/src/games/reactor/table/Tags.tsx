import type { VNode } from 'preact';
import { centreOf, clamp } from '../../../stage/geometry.ts';
import { toScreen } from '../../../stage/lens.ts';
import { pointOf, SPAN } from '../hall/layout.ts';
import { placeTags } from '../hall/tags.ts';
import { isViewer, liveryOf, titleOf } from '../scene.ts';
import type { BoardPartProps } from './context.ts';
import { SignIcon } from './Figures.tsx';

/** In ems. A longer name is cut short. */
const WIDEST_TAG = 6;

/** Who each Casket is, and the viewer's pins. The hall's list says the same to a screen reader. */
export function Tags({ context: { scene, shown, show, picker, pinning } }: BoardPartProps): VNode {
  const lens = show.stage.camera.lens.value;
  const { step, spot } = picker.offer ?? {};
  const em = clamp(0.3 * SPAN * lens.zoom, 11, 22);
  const tags = shown.units.flatMap(({ figure, fallen, hidden }, seat) => {
    // While a Casket turns, there is an arrow on every side of it.
    if (!figure || fallen || (step === 'face' && seat === scene.seat)) return [];
    const title = titleOf(scene, seat);
    const width = em * Math.min(WIDEST_TAG, 1 + 0.6 * title.length + (hidden ? 1.3 : 0));
    return [{ seat, hidden, title, hex: figure.hex, width, height: 1.4 * em }];
  });
  const centres = placeTags(lens, tags, spot?.hex).map(centreOf);
  return (
    <div class="rx-tags" aria-hidden="true" style={{ fontSize: `${em}px` }}>
      {pinning.pins.map(({ hex, round }) => {
        const { x, y } = toScreen(lens, pointOf(hex));
        return (
          <span key={hex} class="rx-pin" data-pin={hex} style={{ left: `${x}px`, top: `${y}px` }}>
            <b>{round}</b>
          </span>
        );
      })}
      {tags.map(({ seat, hidden, title, hex }, index) => (
        <span
          key={`${seat} ${hex}`}
          class="rx-tag"
          data-livery={liveryOf(shown, seat)}
          data-own={isViewer(scene, seat) || undefined}
          style={{ left: `${centres[index]?.x}px`, top: `${centres[index]?.y}px`, maxWidth: `${WIDEST_TAG}em` }}
        >
          {hidden && <SignIcon sign="hidden" />}
          <bdi>{title}</bdi>
        </span>
      ))}
    </div>
  );
}
