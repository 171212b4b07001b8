import { at } from '@foolsgold/rules';
import { INK, LIGHT } from '../palette.ts';
import { line, place } from '../pen.ts';
import { rockFace } from '../rock.ts';
import { scatter } from '../scatter.ts';
import { cairn } from './cairn.ts';
import { crawl } from './crawl.ts';
import { dottedLines } from './dotted.ts';
import { floor } from './floor.ts';
import { scenery } from './scenery.ts';
import { hollow, roomOf, spill, wallStones } from './passage.ts';
import { has, planOf } from './plan.ts';
import { TILE } from './plane.ts';
import { chasm, gloom, overpasses, ropeBridge } from './spans.ts';

/** How a game draws its features: name → a drawing around the origin, about 90 across. */
export type Furniture = ReadonlyMap<string, () => string>;

export const CARD_OUTLINE = `M0 0H${TILE.width}V${TILE.height}H0z`;

/**
 * The layers of a path card of any shape. `bridge` and `tunnel` are built in; any other feature that has no furniture
 * is marked by a cairn. `ground` lies under the furniture, and takes the place of the usual scenery.
 */
export function tunnelCard(shapeText: string, seed: number, furniture: Furniture, ground: string = ''): string {
  const plan = planOf(shapeText);
  const { spaces } = plan.shape;
  const roll = scatter(seed);
  const bridges = [...spaces.keys()].filter((space) => has(plan, space, 'bridge'));
  // The part that carries a bridge is dug first, so that the path beneath cuts across it.
  const parts = [...new Set([...bridges.map((space) => at(spaces, space)), ...spaces].map(({ part }) => part))];
  const dug = parts.map((part) => {
    const spans = (space: number): string =>
      at(spaces, space).part === part ? chasm(plan, space) : gloom(at(plan.points, space), hollow(plan, part, seed, 0));
    return floor(plan, part, seed) + bridges.map(spans).join('');
  });
  const furnished = plan.points.flatMap(({ x, y }, space) => {
    const features = at(spaces, space).features.filter((name) => name !== 'bridge' && name !== 'tunnel');
    const scale = (roomOf(plan, space) || 48) / 53 / Math.sqrt(features.length);
    return features.map((name, index) => {
      const shift = (index - (features.length - 1) / 2) * 56 * scale;
      return place(x + shift, y, scale, (furniture.get(name) ?? cairn)());
    });
  });
  return [
    rockFace(TILE.width, TILE.height, 4, 8, seed),
    spill(plan),
    line(CARD_OUTLINE, LIGHT, 7, 0.07) + line(CARD_OUTLINE, INK, 4, 0.9),
    ...dug,
    wallStones(plan, roll),
    ground ? '' : scenery(plan, roll),
    ...[...spaces.keys()].map((space) => (has(plan, space, 'tunnel') ? crawl(plan, space) : '')),
    overpasses(plan),
    ...bridges.map((space) => ropeBridge(plan, space, roll)),
    ground,
    ...furnished,
    dottedLines(plan),
  ].join('');
}
