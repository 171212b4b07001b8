import { hexAt, SIZE } from './hex.ts';
import { terrainOf } from './map.ts';
import type { Casket, State } from './types.ts';
import { hpOf } from './view.ts';

function letterOf({ side, hidden }: Casket): string {
  const letter = side.charAt(0);
  return hidden ? letter : letter.toUpperCase();
}

/** The map with everything open. A hidden Casket is a small letter, a charge `*` and a wreck `x`. */
export function draw({ caskets, charges, destroyed, round, lastRound }: State): string {
  const signOf = (hex: string): string => {
    const [casket, terrain] = [caskets.find(({ body }) => body?.hex === hex), terrainOf(hex)];
    if (casket) return letterOf(casket);
    if (destroyed.includes(Number(terrain))) return 'x';
    return charges.some(({ reactor }) => reactor === Number(terrain)) ? '*' : terrain;
  };
  const places = [...Array(SIZE).keys()];
  return [
    `Round ${round} of ${lastRound}`,
    ...places.map(
      (row) =>
        `${String(row).padStart(2)} ${row % 2 ? ' ' : ''}${places.map((column) => signOf(hexAt(column, row))).join(' ')}`,
    ),
    ...caskets.map((casket, seat) => {
      const { side, faction, body, hand } = casket;
      const place = body ? `on ${body.hex} facing ${body.facing}, ${body.sp} SP` : 'not on the map';
      return `${seat} ${side}, ${faction ?? 'no faction'}, ${place}, ${hpOf(casket)} HP: ${hand.join(' ')}`;
    }),
  ].join('\n');
}
