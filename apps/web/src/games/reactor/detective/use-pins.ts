import { type Hex, isSearchOn, isSeeker, isWalkable } from '@foolsgold/rules/reactor';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { playSound } from '../../../shell/sound.ts';
import { sounds } from '../../tabletop/sounds.ts';
import type { HallScene } from '../scene.ts';
import { keepPins, type Pin, pinsOf, withPinToggled } from './pins.ts';

export interface Pinning {
  readonly pins: readonly Pin[];
  /** Whether the viewer has pins to stick in: a seeker has, in and out of turn, for as long as it searches. */
  readonly isOffered: boolean;
  /** While it is on, a tap on a hex is a pin and no move. */
  readonly isOn: boolean;
  readonly setOn: (isOn: boolean) => void;
  readonly toggle: (hex: Hex) => void;
  readonly clear: () => void;
}

export function usePins({ id: match, seat, shared }: HallScene, isSeated: boolean): Pinning {
  const isSearching =
    seat !== null && shared.stage === 'play' && !shared.ending && isSeeker(shared, seat) && isSearchOn(shared);
  const [edits, setEdits] = useState(0);
  const [isOn, setOn] = useState(false);
  const pins = useMemo(() => (isSearching ? pinsOf({ match, seat }) : []), [match, seat, isSearching, edits]);
  // A turn or a question must not wait behind the pins.
  useEffect(() => setOn(false), [match, shared.turn, shared.asked]);

  const keep = (change: (kept: readonly Pin[]) => readonly Pin[]): void => {
    if (!isSearching) return;
    keepPins({ match, seat }, change(pinsOf({ match, seat })));
    setEdits((count) => count + 1);
    playSound(sounds.pick);
  };
  const isOffered = isSearching && isSeated;
  return {
    pins,
    isOffered,
    isOn: isOn && isOffered,
    setOn: (wanted) => setOn(wanted && isOffered),
    toggle: (hex) => isWalkable(hex) && keep((kept) => withPinToggled(kept, { hex, round: shared.round })),
    clear: () => keep(() => []),
  };
}
