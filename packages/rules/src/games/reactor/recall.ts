import { at, type Chance, type Seat } from '../../index.ts';
import { fullSp } from './figures.ts';
import type { Hex } from './hex.ts';
import type { Event, Field } from './types.ts';
import { whereaboutsOf } from './whereabouts.ts';

/** What the game so far says of a hidden Casket. */
export interface Recall {
  /** One of these hexes, by its chance on the detective's map. None, if that rules out all of them. */
  hexAmong(free: readonly Hex[], chance: Chance): Hex | undefined;
  /** The charges that its turns can have paid for. */
  readonly mostCharges: number;
}

/** How finely a chance is drawn. */
const GRAIN = 2 ** 24;

export function recallOf(field: Field, events: readonly Event[], hider: Seat): Recall {
  const { side, faction } = at(field.units, hider);
  const whereabouts = whereaboutsOf(field, events, hider);
  const isWhole = events.some((event) => event.type === 'picked' && event.seat === hider);
  const turns = events.filter((event) => event.type === 'turn-began' && event.seat === hider).length;
  return {
    hexAmong(free, chance) {
      const total = free.reduce((sum, hex) => sum + (whereabouts.get(hex) ?? 0), 0);
      let left = (total * chance.below(GRAIN)) / GRAIN;
      return free.find((hex) => (left -= whereabouts.get(hex) ?? 0) < 0);
    },
    mostCharges:
      isWhole && faction ? turns * Math.floor(fullSp(field, side, faction) / field.options.plantCost) : Infinity,
  };
}
