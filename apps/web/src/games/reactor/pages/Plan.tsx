import {
  EXITS,
  type Field,
  type Footprint,
  type Hex,
  hexesOfReactor,
  REACTORS,
  WALKABLE,
} from '@foolsgold/rules/reactor';
import type { ComponentChildren, VNode } from 'preact';
import { svgUrl } from '../../../art/svg.ts';
import { grown } from '../../../stage/geometry.ts';
import { REACTOR_SIZE, reactorArt } from '../art/index.ts';
import { hexagon, RADIUS } from '../art/parts.ts';
import { HALL, pointOf, reactorPoint } from '../hall/layout.ts';
import { lookOf } from '../scene.ts';
import './plan.css';

const SHEET = grown(HALL, 20, 16);

function floorOf(hexes: readonly Hex[]): string {
  return hexes
    .map(pointOf)
    .map(({ x, y }) => hexagon(RADIUS - 3, x, y))
    .join('');
}

export function lineThrough(hexes: readonly Hex[]): string {
  return hexes
    .map(pointOf)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

/** A whole route in a thin line, and over it what was walked unseen, with the hex on which each round ended. */
function Route({ trail }: { readonly trail: readonly Footprint[] }): VNode {
  const unseen = trail.filter(({ hidden }) => hidden);
  const [hexes, open] = [trail.map(({ hex }) => hex), Math.max(0, unseen.length - 1)];
  const halts = unseen.filter(({ round }, index) => round !== unseen[index + 1]?.round);
  return (
    <g>
      <polyline class="rx-open-route" points={lineThrough(hexes.slice(open))} />
      <polyline class="rx-hidden-route" points={lineThrough(unseen.map(({ hex }) => hex))} pathLength={1} />
      {halts.map(({ hex, round }) => (
        <g key={round} class="rx-halt" transform={`translate(${pointOf(hex).x} ${pointOf(hex).y})`}>
          <circle r={round === 0 ? 18 : 29} />
          {round > 0 && <text y={13}>{round}</text>}
        </g>
      ))}
    </g>
  );
}

interface PlanSheetProps {
  readonly label: string;
  readonly field: Pick<Field, 'charges' | 'destroyed'>;
  readonly children: ComponentChildren;
}

/** The hall as a small plan, to draw on. */
export function PlanSheet({ label, field, children }: PlanSheetProps): VNode {
  return (
    <svg class="rx-plan" role="img" aria-label={label} viewBox={`${SHEET.x} ${SHEET.y} ${SHEET.width} ${SHEET.height}`}>
      <path d={floorOf(WALKABLE)} fill="#33424d" />
      <path d={floorOf(EXITS)} fill="#2f8a4a" />
      {REACTORS.map((reactor) => {
        const { x, y } = reactorPoint(reactor);
        const size = REACTOR_SIZE * (hexesOfReactor(reactor).length > 1 ? 1.7 : 1.1);
        const href = svgUrl(reactorArt(reactor, lookOf(field, reactor)));
        return <image key={reactor} href={href} x={x - size / 2} y={y - size * 0.58} width={size} height={size} />;
      })}
      {children}
    </svg>
  );
}

interface PlanProps {
  readonly label: string;
  readonly field: Pick<Field, 'charges' | 'destroyed' | 'units'>;
}

/** The plan with the route of everyone who hid. */
export function Plan({ label, field }: PlanProps): VNode {
  return (
    <PlanSheet label={label} field={field}>
      {field.units.map(({ trail }, seat) => trail[0]?.hidden && <Route key={seat} trail={trail} />)}
    </PlanSheet>
  );
}
