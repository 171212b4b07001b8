import { type Hex, terrainOf, WALKABLE } from '@foolsgold/rules/reactor';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../../shell/Icon.tsx';
import { arrowAmong } from '../../../stage/focus.ts';
import { toScreen } from '../../../stage/lens.ts';
import { suspectHexes } from '../detective/suspects.ts';
import { angleOf, boxOf, pointOf, SPAN } from '../hall/layout.ts';
import type { Spot } from '../play/selection.ts';
import { describeSpot } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import type { BoardPartProps } from './context.ts';
import { SignIcon } from './Figures.tsx';

const PIN_SPOTS: readonly Spot[] = WALKABLE.map((hex) => ({ hex, moves: [] }));

interface HexButtonsProps extends BoardPartProps {
  readonly step: string;
  readonly spots: readonly Spot[];
  readonly pressed: readonly Hex[];
  readonly onPick: (hex: Hex) => void;
}

/** A cost shows only on the hex that is picked, pointed at or focused. */
function marksOf({ facing, cost }: Spot): ComponentChildren {
  return (
    <>
      {facing && (
        <span style={{ rotate: `${angleOf(facing)}rad` }}>
          <Icon name="right" />
        </span>
      )}
      {cost !== undefined && (!facing || cost > 0) && (
        <b>
          <SignIcon sign="sp" />
          {cost}
        </b>
      )}
    </>
  );
}

/** They are one stop for Tab, and the arrow keys move among them. */
function HexButtons({ context, step, spots, pressed, onPick }: HexButtonsProps): VNode {
  const { scene, shown, show } = context;
  const { camera } = show.stage;
  const lens = camera.lens.value;
  const suspects = suspectHexes(context.suspects);
  const stop = spots.find(({ hex }) => hex === pressed.at(-1)) ?? spots[0];
  return (
    <div
      class="rx-spots"
      role="group"
      aria-label={t('spots')}
      data-step={step}
      style={{ '--span': `${SPAN * lens.zoom}px` }}
      onKeyDown={(event) => arrowAmong(event, event.currentTarget.querySelectorAll('button'))}
    >
      {spots.map((spot) => {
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
            aria-pressed={pressed.includes(spot.hex)}
            aria-label={describeSpot(scene, shown, spot, suspects.includes(spot.hex))}
            // A finger needs its hex to stay where it is.
            onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && camera.reveal(boxOf(spot.hex))}
            onClick={() => onPick(spot.hex)}
          >
            {marksOf(spot)}
          </button>
        );
      })}
    </div>
  );
}

/** A real button on each hex that can be picked. */
export function Spots({ context }: BoardPartProps): VNode | null {
  const { picker, pinning } = context;
  const { offer } = picker;
  if (pinning.isOn) {
    const pinned = pinning.pins.map(({ hex }) => hex);
    return <HexButtons context={context} step="pin" spots={PIN_SPOTS} pressed={pinned} onPick={pinning.toggle} />;
  }
  if (!offer || offer.spots.length === 0) return null;
  // The perimeter lies outside the picture. A scan there covers nothing that one further in would not, so it is
  // picked by a tap on the wall itself, and only then has a button.
  const spots = offer.spots.filter(
    ({ hex }) => offer.step !== 'scan' || offer.spots.length === 1 || hex === offer.spot?.hex || terrainOf(hex) !== 'W',
  );
  const pressed = offer.spot ? [offer.spot.hex] : [];
  const pick = (hex: Hex): void => picker.act({ type: 'hex', hex });
  return <HexButtons context={context} step={offer.step} spots={spots} pressed={pressed} onPick={pick} />;
}
