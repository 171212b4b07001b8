import type { VNode } from 'preact';
import { Icon } from '../../../shell/Icon.tsx';
import { arrowAmong } from '../../../stage/focus.ts';
import { toScreen } from '../../../stage/lens.ts';
import { angleOf, boxOf, pointOf, SPAN } from '../hall/layout.ts';
import { describeSpot } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import type { TableProps } from './table.ts';

/** A real button on each hex that can be picked. They are one stop for Tab, and the arrow keys move among them. */
export function Spots({ table: { scene, shown, show, play } }: TableProps): VNode | null {
  const { offer } = play;
  const { camera } = show.stage;
  const lens = camera.lens.value;
  if (!offer || offer.spots.length === 0) return null;
  const stop = offer.spot ?? offer.spots[0];
  return (
    <div
      class="rx-spots"
      role="group"
      aria-label={t('spots')}
      data-step={offer.step}
      style={{ '--span': `${SPAN * lens.zoom}px` }}
      onKeyDown={(event) => arrowAmong(event, event.currentTarget.querySelectorAll('button'))}
    >
      {offer.spots.map((spot) => {
        const { x, y } = toScreen(lens, pointOf(spot.hex));
        return (
          <button
            key={spot.hex}
            type="button"
            style={{ left: `${x}px`, top: `${y}px` }}
            tabIndex={spot === stop ? 0 : -1}
            data-hex={spot.hex}
            data-facing={spot.facing}
            data-warns={spot.warns || undefined}
            aria-pressed={spot === offer.spot}
            aria-label={describeSpot(scene, shown, spot)}
            onFocus={() => camera.reveal(boxOf(spot.hex, 0.5))}
            onClick={() => play.act({ type: 'hex', hex: spot.hex })}
          >
            {spot.facing && (
              <span style={{ rotate: `${angleOf(spot.facing)}rad` }}>
                <Icon name="right" />
              </span>
            )}
            {spot.cost !== undefined && (!spot.facing || spot.cost > 0) && <b>{spot.cost}</b>}
          </button>
        );
      })}
    </div>
  );
}
