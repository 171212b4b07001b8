import { BLOOD, STONE, WOOD } from '../palette.ts';
import { rod, solid } from '../pen.ts';
import { boulder } from '../rock.ts';
import { scatter } from '../scatter.ts';

/** A flagged heap of stones, which says that something is here without saying what. */
export function cairn(): string {
  const roll = scatter(4);
  const stones = [
    { x: 0, y: -8 },
    { x: -13, y: 6 },
    { x: 12, y: 7 },
  ].map((spot) => boulder(spot, 13, STONE, roll));
  return rod('M0 0V-46', WOOD, 3) + solid('M3-46 28-37 3-27z', BLOOD) + stones.join('');
}
