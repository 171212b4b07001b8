import { at, type Seat } from '@foolsgold/rules';
import {
  type Field,
  fieldFor,
  type Hex,
  isSearchOn,
  isSeeker,
  knownField,
  type Reactor,
  seekingSide,
} from '@foolsgold/rules/reactor';
import type { Scene } from '../../shell/game-page.ts';
import { labelOf } from '../tabletop/players.ts';
import type { ReactorLook } from './art/index.ts';
import type { Livery } from './art/paints.ts';
import type { Sketch } from './play/selection.ts';
import { t } from './words/thing-words.ts';

export type HallScene = Scene<Reactor>;

/** The position as far as the viewer knows it. */
export function fieldOf({ open, own, shared }: HallScene): Field {
  return open ? fieldFor(open, 'open') : own ? knownField(shared, own) : shared;
}

/** The patrol of Solo has no seat, and so no player. */
export function nameOf({ players }: HallScene, seat: Seat): string {
  return players[seat]?.name ?? t('patrol');
}

export function liveryOf({ units }: Field, seat: Seat): Livery {
  const { side } = at(units, seat);
  return units.findIndex((unit) => unit.side === side) === seat ? side : 'accomplice';
}

/** Whether a seat is the viewer's own. A replay with everything open is nobody's. */
export function isViewer({ seat: viewer, open }: HallScene, seat: Seat): boolean {
  return seat === viewer && !open;
}

/** What a Casket is called on the board: the viewer's own is "You". */
export function titleOf(scene: HallScene, seat: Seat): string {
  return isViewer(scene, seat) ? labelOf(scene, seat) : nameOf(scene, seat);
}

export function lookOf({ destroyed, charges }: Pick<Field, 'charges' | 'destroyed'>, reactor: number): ReactorLook {
  if (destroyed.includes(reactor)) return 'wrecked';
  return charges.some((charge) => charge.reactor === reactor) ? 'charged' : 'working';
}

/** The centre of the sensors, while there is someone to find. */
export function sensorPost(field: Field): Hex | undefined {
  if (field.ending || !isSearchOn(field)) return undefined;
  return field.units.find(({ side }) => side === seekingSide(field))?.figure?.hex;
}

/** A scan that found nothing stays on the floor until the seeker's next turn. */
export function echoOf({ events, shared }: HallScene): Sketch['echo'] {
  const latest = events.findLast(
    (event) => event.type === 'scanned' || (event.type === 'turn-began' && isSeeker(shared, event.seat)),
  );
  const isEmpty = latest?.type === 'scanned' && !latest.found && sensorPost(shared) !== undefined;
  return isEmpty ? { centre: latest.hex, radius: shared.options.scanRadius } : undefined;
}
