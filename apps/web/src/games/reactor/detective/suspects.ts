import { type Event, type Field, type Hex, type Whereabouts, whereaboutsOf } from '@foolsgold/rules/reactor';

/** The detective's map: for each Casket, where it can still be. One that the viewer sees has no entries. */
export type Suspects = readonly Whereabouts[];

/** `events` are the viewer's, up to `field`, so the map tells nothing that the viewer could not work out. */
export function suspectsIn(field: Field, events: readonly Event[]): Suspects {
  const isSearched = field.stage === 'play' && !field.ending;
  return field.units.map(({ figure }, seat) =>
    isSearched && !figure ? whereaboutsOf(field, events, seat) : new Map(),
  );
}

/** The hexes on which any of them can be. */
export function suspectHexes(suspects: Suspects): Hex[] {
  return [...new Set(suspects.flatMap((whereabouts) => [...whereabouts.keys()]))];
}

/** How likely each of those hexes is, where the likeliest has 1. */
export function heatOf(suspects: Suspects): Map<Hex, number> {
  const chanceOn = (hex: Hex): number => suspects.reduce((sum, whereabouts) => sum + (whereabouts.get(hex) ?? 0), 0);
  const hexes = suspectHexes(suspects);
  const most = Math.max(...hexes.map(chanceOn));
  return new Map(hexes.map((hex) => [hex, chanceOn(hex) / most]));
}
