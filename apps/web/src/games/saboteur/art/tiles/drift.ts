import { at } from '@foolsgold/rules';
import type { Point } from '@foolsgold/rules/tunnels';
import { FLAME, INK, LEATHER, WOOD } from '../../../../art/palette.ts';
import { flat, inked, line, oval, paired, place, rod, solid } from '../../../../art/pen.ts';
import { lump } from '../../../../art/rock.ts';
import { repeat, scatter } from '../../../../art/scatter.ts';
import { linear } from '../../../../art/svg.ts';
import { MOUTH } from '../../../../art/tunnel/links.ts';
import { across, CENTRE, distance, moved, through } from '../../../../art/tunnel/plane.ts';
import { alongside, type Part, type Peg, type Way } from './survey.ts';

/** Half a tunnel's width where it meets an edge. */
const BORE = 31;
const GAUGE = 10;
const SAND = '#fad594';

/** 0 at a mouth, where every card must look the same, rising to 1 further in. */
function freedom(peg: Peg): number {
  return Math.min(1, Math.min(...Object.values(MOUTH).map((mouth) => distance(peg, mouth))) / 30);
}

/** The outlines of what is dug for a part, less `inset`. They all wind the same way, so they merge. */
export function dug({ ways, form, middle }: Part, room: number, seed: number, inset: number): Point[][] {
  const roll = scatter(seed);
  const ribbons = ways.map((way) => {
    const [first, last] = [at(way, 0), at(way, way.length - 1)];
    // Running on past the card keeps the outline from closing a mouth.
    const posts = [
      { ...first, ...moved(first, first.heading, -12) },
      ...way.filter((_, index) => index % 2 === 0),
      ...(form === 'through' ? [{ ...last, ...moved(last, last.heading, 12) }] : []),
    ];
    const bank = (side: number): Point[] =>
      posts.map((post) => {
        const rough = way.includes(post) ? freedom(post) * roll(-4.5, 0.5) : 0;
        return moved(post, across(post.heading), side * (BORE - inset + rough));
      });
    return [...bank(1), ...bank(-1).toReversed()];
  });
  return room > 0 ? [...ribbons, lump(middle, room - inset, 14, 0.05, roll)] : ribbons;
}

/** The walls and the sandy floor. */
export function drift(part: Part, room: number, seed: number): string {
  const roll = scatter(seed);
  const outline = (inset: number): string =>
    dug(part, room, seed, inset)
      .map((points) => `${through(points)}z`)
      .join('');
  const grit = part.ways
    .flatMap((way) => way.slice(1, -1))
    .map((peg) => moved(peg, across(peg.heading), (roll(0, 1) < 0.5 ? -1 : 1) * roll(17, 22)))
    .map(({ x, y }) => `M${Math.round(x)} ${Math.round(y)}h${Math.round(roll(0, 2))}`);
  const ground = flat(outline(4.5), '#dba360') + flat(outline(9), SAND) + line(grit.join(''), '#a5693a', 2, 0.55);
  return line(outline(0), INK, 6) + flat(outline(0), '#96502a') + place(0, 2, 1, ground);
}

/** The light that spills from the tunnels onto the rock. */
export function lamplight(parts: readonly Part[]): string {
  const middles = parts.flatMap(({ ways }) => ways.map((way) => through(way.filter((_, index) => index % 2 === 0))));
  return repeat(3, (ring) => line(middles.join(''), FLAME, 78 + ring * 18, 0.04));
}

function crossbars(pegs: readonly Peg[], half: number): string {
  return pegs.map((peg) => through([...alongside([peg], half), ...alongside([peg], -half)])).join('');
}

function steelRails(d: string): string {
  return line(d, '#5a3a2c', 3.8) + line(d, '#cfd3dc', 1.3);
}

function rails(ways: readonly Way[]): string {
  const steel = ways.map((way) => through(alongside(way, GAUGE)) + through(alongside(way, -GAUGE))).join('');
  return steelRails(steel);
}

/** Sleepers and rails, kept pale: dark ones would break up the tunnel when a card is small. */
export function track({ ways }: Part): string {
  const sleepers = crossbars(
    ways.flatMap((way) => way.filter((_, index) => index % 2 === 1)),
    14,
  );
  return line(sleepers, '#a96b38', 6.2) + line(sleepers, '#d0934f', 3.8) + rails(ways);
}

export function turntable(): string {
  const bolts = repeat(8, (index) =>
    oval(Math.sin((index + 0.5) * 0.785) * 24, Math.cos((index + 0.5) * 0.785) * 24, 1.3),
  );
  const steel = 'M-10-26V26M10-26V26M-26-10H26M-26 10H26';
  return [
    flat(oval(0, 0, 29), '#8a5630') + flat(oval(0, 0, 27), '#e9b872') + line(oval(0, 0, 20.5), '#b97c44', 1.2),
    flat(bolts, '#8a5630') + steelRails(steel) + flat(oval(0, 0, 3), '#8a5630'),
  ].join('');
}

/** Planks and posts along the walls. None lies across a tunnel, where it could be taken for a barrier. */
export function shoring(part: Part, room: number): string {
  const ends = part.form === 'through' ? part.ways.flatMap((way) => [way, way.toReversed()]) : part.ways;
  const stretches = ends
    .map((way) => way.slice(2, at(way, 0).x === CENTRE.x ? 9 : 7))
    .map((way) => way.filter((peg) => !room || distance(peg, part.middle) > room + 6))
    .filter((way) => way.length > 2 && part.form !== 'stub')
    .flatMap((way) => [alongside(way, BORE + 1), alongside(way, -BORE - 1)]);
  const posts = stretches.flatMap((stretch) => [at(stretch, 0), at(stretch, stretch.length - 1)]);
  const squares = (half: number, lift: number): string =>
    posts
      .map(
        ({ x, y }) => `M${Math.round(x - half)} ${Math.round(y - half - lift)}h${2 * half}v${2 * half}h${-2 * half}z`,
      )
      .join('');
  if (posts.length === 0) return '';
  return rod(stretches.map(through).join(''), WOOD, 5) + inked(squares(5, 0), LEATHER) + flat(squares(4, 1), '#cf9150');
}

/** A trestle from west to east, with the dark of the cutting on both sides of it. */
export function trestle({ ways }: Part): string {
  const planks = repeat(13, (index) => `M${40 + index * 10} 116v48`);
  const beam = (y: number): string =>
    rod(`M34 ${y}H166`, '#6f7f96', 7) + paired(100, solid(`M28 ${y - 8}h14v16h-14z`, '#8f9bad', 2.5));
  return [
    flat('M68 60H132V220H68z', linear([0, INK, 0], [0.24, INK, 0.92], [0.76, INK, 0.92], [1, INK, 0])),
    inked('M34 114H166V166H34z', '#e6ae66') + line(planks, '#96582c', 1.4),
    rails(ways) + beam(113) + beam(167),
  ].join('');
}
