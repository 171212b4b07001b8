import type { Hex } from '@foolsgold/rules/reactor';
import type { VNode } from 'preact';
import { clamp } from '../../../stage/geometry.ts';
import { toScreen } from '../../../stage/lens.ts';
import { pointOf, SPAN } from '../hall/layout.ts';
import { isViewer, liveryOf, titleOf } from '../scene.ts';
import { SignIcon } from './Figures.tsx';
import type { TableProps } from './table.ts';

/** From a hex's centre to the nearer edge of a tag, in world units. */
const ABOVE = 96;
const BELOW = 52;

/** A tag goes below its Casket where the wall, another Casket or the hex that is picked lies above. */
function goesBelow(hex: Hex, others: readonly Hex[]): boolean {
  const { x, y } = pointOf(hex);
  const isCrowded = others.map(pointOf).some((other) => {
    const [across, up] = [x - other.x, y - other.y];
    return Math.abs(across) < 2.6 * SPAN && (up === 0 ? across > 0 : up > 0 && up < 2 * SPAN);
  });
  return y < 2 * SPAN || (isCrowded && y < 9 * SPAN);
}

/** Who each Casket is, and the viewer's pins. The hall's list says the same to a screen reader. */
export function Tags({ table: { scene, shown, show, play, pinning } }: TableProps): VNode {
  const lens = show.stage.camera.lens.value;
  const standing = shown.units.flatMap(({ figure, fallen, hidden }, seat) =>
    figure && !fallen ? [{ seat, hidden, hex: figure.hex }] : [],
  );
  const aimed = play.offer?.spot && play.offer.step !== 'attack' ? [play.offer.spot.hex] : [];
  return (
    <div class="rx-tags" aria-hidden="true" style={{ '--span': `${SPAN * lens.zoom}px` }}>
      {pinning.pins.map(({ hex, round }) => {
        const { x, y } = toScreen(lens, pointOf(hex));
        return (
          <span key={hex} class="rx-pin" data-pin={hex} style={{ left: `${x}px`, top: `${y}px` }}>
            <b>{round}</b>
          </span>
        );
      })}
      {standing.map(({ seat, hidden, hex }) => {
        const others = standing.flatMap((other) => (other.seat === seat ? [] : [other.hex]));
        const [at, isBelow] = [pointOf(hex), goesBelow(hex, [...others, ...aimed])];
        const { x, y } = toScreen(lens, { x: at.x, y: at.y + (isBelow ? BELOW : -ABOVE) });
        // Near a side of the screen it slides inwards.
        const share = x < 0 || x > lens.width ? 0.5 : clamp(0.5, 1 - (lens.width - x) / 80, x / 80);
        return (
          <span
            key={`${seat} ${hex}`}
            class="rx-tag"
            data-livery={liveryOf(shown, seat)}
            data-own={isViewer(scene, seat) || undefined}
            style={{ left: `${x}px`, top: `${y}px`, translate: `${-100 * share}% ${isBelow ? 0 : -100}%` }}
          >
            {hidden && <SignIcon sign="hidden" />}
            <bdi>{titleOf(scene, seat)}</bdi>
          </span>
        );
      })}
    </div>
  );
}
