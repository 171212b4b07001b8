import type { Shared } from '@foolsgold/rules/dark-cave';
import { cellOf, type Space } from '@foolsgold/rules/tunnels';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { TILE } from '../../../art/tunnels.ts';
import { Icon } from '../../../shell/Icon.tsx';
import { language } from '../../../shell/words.ts';
import { explained } from '../../../stage/explaining.ts';
import { arrowAmong } from '../../../stage/focus.ts';
import { distance, type Point } from '../../../stage/geometry.ts';
import { type Lens, toScreen } from '../../../stage/lens.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { cardsAround, cellPoint, gatePoint, spacePoint } from '../../tunnels/grid.ts';
import { Claims } from '../../tunnels/table/Claims.tsx';
import { PIN, styleAt, styleOver } from '../../tunnels/table/placing.ts';
import { talkOf } from '../../tunnels/talk.ts';
import { goalBackArt } from '../art/index.ts';
import { targetPoint, walkerSpace } from '../cave/places.ts';
import type { Lit } from '../play/plans.ts';
import { knownGoal } from '../scene.ts';
import { explainCell } from '../words/explanations.ts';
import { litLabel } from '../words/prompt.ts';
import { GoalIcon, kit, TokenIcon } from './Figures.tsx';
import { layOutPins, type Pin } from './pin-layout.ts';
import type { Table, TableProps } from './table.ts';
import '../../tunnels/table/pins.css';
import './pins.css';

function toneOf({ plans: [{ route, moves }] }: Lit): string {
  const [move] = moves;
  if (!route) return move?.type === 'action' && move.card === 'rockfall' ? 'attack' : 'free';
  return route.ends ?? (route.price.cards + route.price.gold > 0 ? 'paid' : 'free');
}

function signOf({ plans: [{ route, moves }] }: Lit): VNode | undefined {
  if (route?.ends === 'attack') return <Icon name="foe" />;
  if (moves[0]?.type === 'cut') return <TokenIcon name="axe" />;
  if (!route || route.price.cards + route.price.gold === 0) return undefined;
  return (
    <>
      <Icon name="minus" />
      {route.price.cards > 0 && <TokenIcon name="card" />}
      {route.price.gold > 0 && <TokenIcon name="gold" />}
    </>
  );
}

/** Whether a dot would hide something: a figure, gold, a hole or a web. */
function isTaken({ place, plans: [{ route, moves }] }: Lit, { dwarfs, creatures, veins }: Shared): boolean {
  if (place.kind !== 'space') return moves[0]?.type === 'cut';
  const figures = [...dwarfs, ...Object.values(creatures)];
  return !route || veins.includes(place.space) || figures.some(({ space }) => space === place.space);
}

function Dot({ lit, aimed, shown }: { readonly lit: Lit; readonly aimed: boolean; readonly shown: Shared }): VNode {
  const sign = aimed ? <Icon name="check" /> : signOf(lit);
  return (
    <>
      <span class={aimed || isTaken(lit, shown) ? 'dc-ring' : 'dc-dot'} />
      {sign && <span class="dc-sign">{sign}</span>}
    </>
  );
}

/** A goal goes by its own name, unless it is the end of a route. */
function wordsOf({ scene, shown }: Table, { lit, goal }: Pin): Record<string, string | undefined> {
  const label = lit && litLabel(lit, scene);
  if (goal === undefined) return { 'aria-label': label };
  const explanation = explainCell(scene, shown, goal);
  return { 'aria-label': lit?.plans[0].route ? label : explanation.title, ...explained(explanation) };
}

function PinButton({ table, pin, lens }: TableProps & { readonly pin: Pin; readonly lens: Lens }): VNode {
  const { scene, shown, show, play } = table;
  const { lit, goal, isCard, at, home, offscreen } = pin;
  const aimed = lit !== undefined && play.offer?.aimed === lit;
  // The camera draws each pin again in every frame, and its words stay the same.
  const words = useMemo(() => wordsOf(table, pin), [lit, goal, scene, shown, language.value]);
  const known = goal === undefined ? undefined : (shown.goals[goal] ?? knownGoal(scene, goal));
  const [width, height] = isCard ? [TILE.width * lens.zoom, TILE.height * lens.zoom] : [PIN, PIN];

  const tap = (): void => {
    if (lit) play.act({ type: 'tap', key: lit.key });
    else if (goal !== undefined && shown.goals[goal] === null) table.talkAbout(goal);
    else if (goal !== undefined) show.linger(cellPoint(goal));
  };
  const bringIntoSight = (element: Element): void => {
    const point = lit && goal === undefined && targetPoint(shown, lit.place);
    if (point && element.matches(':focus-visible')) show.stage.camera.reveal(cardsAround(point));
  };

  return (
    <button
      type="button"
      class={isCard ? 'tn-pin tn-plot' : 'tn-pin'}
      style={styleAt(at, width, height)}
      data-lit={lit?.key}
      data-tone={lit && toneOf(lit)}
      data-goal={goal}
      data-across={at.x < PIN ? 'left' : at.x > lens.width - PIN ? 'right' : undefined}
      data-low={at.y > lens.height - 1.6 * PIN || undefined}
      aria-pressed={lit && aimed}
      {...words}
      onClick={tap}
      onFocus={(event) => bringIntoSight(event.currentTarget)}
    >
      {offscreen && !isCard && (
        <span class="dc-arrow" style={{ rotate: `${Math.atan2(home.y - at.y, home.x - at.x)}rad` }} />
      )}
      {goal === undefined ? (
        lit && !isCard && <Dot lit={lit} aimed={aimed} shown={shown} />
      ) : (
        <>
          <span class="dc-beacon" data-known={known} data-far={offscreen || undefined}>
            {known ? <GoalIcon goal={known} /> : offscreen && <Picture of={goalBackArt} args={[]} />}
          </span>
          <span class="dc-pinned">
            {shown.goals[goal] === null && <Claims kit={kit} claims={talkOf(scene, shown, goal)} />}
          </span>
        </>
      )}
    </button>
  );
}

/** The previewed route: through each join on foot, and straight from ladder to ladder. */
function routeLine(shown: Shared, steps: readonly Space[] | undefined, lens: Lens): string {
  const { tiles } = shown;
  let from = walkerSpace(shown);
  if (!steps || from === undefined) return '';
  const on = (point: Point): string => Object.values(toScreen(lens, point)).join(' ');
  let line = `M${on(spacePoint(tiles, from))}`;
  for (const to of steps) {
    const leap = distance(cellPoint(cellOf(from)), cellPoint(cellOf(to))) > TILE.height;
    line += `${leap ? '' : `L${on(gatePoint(tiles, from, to))}`}L${on(spacePoint(tiles, to))}`;
    from = to;
  }
  return line;
}

/** The real buttons over the picture, which follow the camera. */
export function Pins({ table }: TableProps): VNode {
  const { shown, show, play } = table;
  const lens = show.stage.camera.lens.value;
  const pins = layOutPins(lens, shown, play.offer?.lit ?? []);
  const [hovered, setHovered] = useState<string | null>();
  const traced = play.offer?.aimed ?? play.offer?.lit.find(({ key }) => key === hovered);
  const route = routeLine(shown, traced?.plans[0].route?.steps, lens);
  const tethers = pins.filter(
    ({ lit, offscreen, at, home }) => lit && !offscreen && distance(at, home) > (isTaken(lit, shown) ? PIN / 2 : 8),
  );
  const refused = play.objection?.place;

  return (
    <div
      class="tn-pins"
      onPointerOver={({ target, pointerType }) =>
        pointerType === 'mouse' &&
        target instanceof Element &&
        setHovered(target.closest('[data-lit]')?.getAttribute('data-lit'))
      }
      onPointerOut={() => setHovered(null)}
      onKeyDown={(event) => arrowAmong(event, event.currentTarget.querySelectorAll('[data-lit]'))}
    >
      <svg class="dc-lines" aria-hidden="true">
        <path class="dc-route-bed" d={route} />
        <path class="dc-route" d={route} />
        <path class="dc-tether" d={tethers.map(({ at, home }) => `M${home.x} ${home.y}L${at.x} ${at.y}`).join('')} />
      </svg>
      {refused?.kind === 'cell' && <span class="tn-refused" style={styleOver(lens, refused.cell)} />}
      {pins.map((pin) => (
        <PinButton key={pin.lit?.key ?? pin.goal} table={table} pin={pin} lens={lens} />
      ))}
    </div>
  );
}
