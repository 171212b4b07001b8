import { parseShape } from '@foolsgold/rules/tunnels';
import { groundShadow } from '../../../../art/cards/effects.ts';
import { cornerPlates } from '../../../../art/cards/frame.ts';
import { GOLD, INK, LIGHT } from '../../../../art/palette.ts';
import { flat, glint, glow, line, oval, place, star } from '../../../../art/pen.ts';
import { nugget } from '../../../../art/props.ts';
import { boulder } from '../../../../art/rock.ts';
import { scatter, type Scatter } from '../../../../art/scatter.ts';
import { radial, svg } from '../../../../art/svg.ts';
import { cairn } from '../../../../art/tunnel/cairn.ts';
import { CENTRE, TILE } from '../../../../art/tunnel/plane.ts';
import { strata, WHOLE_CARD } from '../strata.ts';
import { door } from '../teams.ts';
import { crystals, dullStone, hoard } from '../treasure.ts';
import { caveIn, stopped } from './blockage.ts';
import { drift, lamplight, shoring, track, trestle, turntable } from './drift.ts';
import { relic, spoil } from './relics.ts';
import { pithead, shaft } from './shafts.ts';
import { carriedOver, gapTo, type Part, survey } from './survey.ts';

export interface TileLook {
  /** Varies the rock and the rubble, never where the tunnels run. */
  readonly seed: number;
  readonly kind: 'path' | 'start' | 'goal';
}

/** What stands in a tunnel. Any other feature lies in the rock, where it cannot seem to be in the way. */
const FITTINGS = new Map([
  ['ladder', shaft],
  ['bluedoor', () => door('blue')],
  ['greendoor', () => door('green')],
]);
const NOOKS = [35, 165].flatMap((x) => [56, 224].map((y) => ({ x, y })));
const HALL = 70;

function roomOf({ form, features }: Part, parts: readonly Part[]): number {
  if (features.includes('ladder') && parts.length === 1) return 58;
  return form === 'junction' && parts.length === 1 ? 44 : 0;
}

function fittings({ features, middle }: Part, isCrowded: boolean): string {
  const drawings = features.flatMap((name) => FITTINGS.get(name)?.() ?? []);
  const scale = (isCrowded ? 0.62 : 1) / Math.sqrt(drawings.length);
  return drawings
    .map((drawing, index) =>
      place(middle.x + (index - (drawings.length - 1) / 2) * 76 * scale, middle.y, scale, drawing),
    )
    .join('');
}

/** Crystals and unknown features take the roomiest corners. Then a relic may take one more. */
function inTheRock(shapeText: string, parts: readonly Part[], roll: Scatter): string {
  const finds = parseShape(shapeText)
    .spaces.flatMap(({ features }) => features)
    .filter((name) => !FITTINGS.has(name));
  const nooks = NOOKS.map((nook) => ({ ...nook, room: gapTo(nook, parts) + roll(0, 4) })).sort(
    (a, b) => b.room - a.room,
  );
  const drawn = nooks.map(({ x, y, room }, index) => {
    const inset = room > 85 ? Math.sign(CENTRE.x - x) * 14 : 0;
    if (finds[index] === 'crystal')
      return glow(x + inset, y, 56, '#ff6af0', 0.55) + place(x + inset, y, inset ? 1.05 : 0.78, crystals());
    if (finds[index]) return place(x, y + 10, 1, cairn());
    const hasRelic = index === finds.length && roll(0, 1) < 0.65;
    return hasRelic ? place(x + inset, y, 1, relic(roll)) : '';
  });
  return drawn.join('');
}

/** Rock and tunnels, with a hall in the middle if `hall` is more than 0. */
function workings(parts: readonly Part[], seed: number, hall: number): string {
  const roll = scatter(seed);
  const upper = carriedOver(parts);
  const tunnels = [...parts.filter((part) => part === upper), ...parts.filter((part) => part !== upper)].map((part) => {
    const room = (parts.length === 1 && hall) || roomOf(part, parts);
    return [
      drift(part, room, seed) + track(part),
      part.form === 'junction' ? place(CENTRE.x, CENTRE.y, 1, turntable()) : '',
      part === upper ? '' : shoring(part, room),
    ].join('');
  });
  return [
    strata(TILE.width, TILE.height, seed) + lamplight(parts),
    line(WHOLE_CARD, LIGHT, 7, 0.07) + line(WHOLE_CARD, INK, 4, 0.9),
    spoil(parts, roll),
    ...tunnels,
    upper ? trestle(upper) : '',
    ...parts.map((part) => (part.form === 'stub' ? stopped(part, roll) : '')),
    parts.every(({ form }) => form === 'stub') ? place(CENTRE.x, CENTRE.y, 1, caveIn(roll)) : '',
  ].join('');
}

/** A path card of any shape, as it lies. Throws an `InputError` if the text is not a shape. */
export function tileArt(shapeText: string, { seed, kind }: TileLook): string {
  const parts = survey(shapeText);
  if (kind === 'start') return svg(TILE.width, TILE.height, workings(parts, seed, HALL), pithead());
  const isCrowded = parts.filter(({ form }) => form !== 'stub').length !== 1;
  const features =
    inTheRock(shapeText, parts, scatter(seed + 1)) + parts.map((part) => fittings(part, isCrowded)).join('');
  return svg(TILE.width, TILE.height, workings(parts, seed, 0), features, kind === 'goal' ? cornerPlates() : '');
}

function goldFind(parts: readonly Part[]): string {
  const rays = flat(star(14, 150, 52), radial([0.3, '#fff3b8', 0.9], [1, GOLD, 0]));
  const sparks = NOOKS.map(({ x, y }, index) => place(x, y, 0.26, nugget(), index * 50) + glint(x + 14, y - 16, 8));
  return [
    workings(parts, 3, HALL) + flat(oval(100, 142, 60), '#7a3a14', 0.8),
    place(100, 140, 1, glow(0, 0, 130, GOLD, 0.7) + rays + place(0, 0, 1.2, hoard())),
    ...sparks,
  ].join('');
}

/** The boulder keeps to the side, since the tunnel runs on past it. */
function stoneFind(parts: readonly Part[]): string {
  const spots = [66, 134].flatMap((x) => [68, 212].map((y) => ({ x, y })));
  const { x, y } = spots.reduce((best, spot) => (gapTo(spot, parts) > gapTo(best, parts) ? spot : best));
  const roll = scatter(2);
  const chips = [-46, 44, 56].map((side) => boulder({ x: x + side * 0.95, y: y + 38 }, roll(5, 9), '#8b8b94', roll));
  const scale = gapTo({ x, y }, parts) > 70 ? 1.2 : 0.6;
  return workings(parts, 4, 0) + groundShadow(x, y + 42, 56) + place(x, y, scale, dullStone()) + chips.join('');
}

/** A goal face up, with its shape as it lies. Any goal but `gold` is a stone. */
export function goalArt(name: string, shapeText: string): string {
  return svg(TILE.width, TILE.height, (name === 'gold' ? goldFind : stoneFind)(survey(shapeText)), cornerPlates());
}
