import type { Shared } from '@foolsgold/rules/dark-cave';
import { cellOf, type Space } from '@foolsgold/rules/tunnels';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { TILE } from '../../../art/tunnels.ts';
import { Icon } from '../../../shell/Icon.tsx';
import { language } from '../../../shell/words.ts';
import { explained } from '../../../stage/explaining.ts';
import { arrowAmong } from '../../../stage/focus.ts';
import { centreOf, distance, type Point } from '../../../stage/geometry.ts';
import { type Lens, toScreen } from '../../../stage/lens.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { cardsAround, cellAt, cellPoint, gatePoint, spacePoint } from '../../tunnels/grid.ts';
import { Claims } from '../../tunnels/table/Claims.tsx';
import { boxOver, PIN, styleOf } from '../../tunnels/table/placing.ts';
import { Pointers } from '../../tunnels/table/Pointers.tsx';
import { talkOf } from '../../tunnels/talk.ts';
import { goalBackArt, webArt } from '../art/index.ts';
import { stancesOf } from '../cave/crowd.ts';
import { targetPoint, walkerSpace } from '../cave/places.ts';
import type { Lit } from '../play/plans.ts';
import { knownGoal } from '../scene.ts';
import { explainCell } from '../words/explanations.ts';
import { litLabel } from '../words/prompt.ts';
import type { BoardContext, BoardPartProps } from './context.ts';
import { GoalIcon, kit, TokenIcon } from './Figures.tsx';
import { layOutPins, type Pin } from './pin-layout.ts';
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

/** Whether a dot would hide something: a figure on its space, gold, a hole, or the passage that a web bars. */
function isTaken({ place, plans: [{ route }] }: Lit, { scene, shown }: BoardContext): boolean {
  if (place.kind !== 'space') return true;
  const stands = stancesOf(shown, scene.seat).some(({ space, isAside }) => space === place.space && !isAside);
  return !route || stands || shown.veins.includes(place.space);
}

/** Marks a place that can be chosen. A toll is written in the dot itself, to keep the card uncluttered. */
function Dot({ lit, aimed, context }: BoardPartProps & { readonly lit: Lit; readonly aimed: boolean }): VNode {
  const sign = aimed ? <Icon name="check" /> : signOf(lit);
  const isRing = useMemo(() => isTaken(lit, context), [lit, context.shown]);
  const [move] = lit.plans[0].moves;
  return (
    <>
      {move?.type === 'action' && move.card === 'web' && <Picture class="dc-web" of={webArt} args={[2]} />}
      {isRing ? <span class="dc-ring" /> : !sign && <span class="dc-dot" />}
      {sign && <span class="dc-sign">{sign}</span>}
    </>
  );
}

/** The labels of a pin. A goal is labelled with its name, unless it is offered as the end of a route. */
function wordsOf({ scene, shown }: BoardContext, { lit, goal }: Pin): Record<string, string | undefined> {
  const label = lit && litLabel(lit, scene);
  if (goal === undefined) return { 'aria-label': label };
  const explanation = explainCell(scene, shown, goal);
  return { 'aria-label': lit?.plans[0].route ? label : explanation.title, ...explained(explanation) };
}

function PinButton({ context, pin, lens }: BoardPartProps & { readonly pin: Pin; readonly lens: Lens }): VNode {
  const { scene, shown, show, picker } = context;
  const { lit, goal, isCard, box, beyond, claims } = pin;
  const at = centreOf(box);
  const aimed = lit !== undefined && picker.offer?.aimed === lit;
  // Memoised, because every pin is rendered in each frame while the camera moves.
  const words = useMemo(() => wordsOf(context, pin), [lit, goal, scene, shown, language.value]);
  const known = goal === undefined ? undefined : (shown.goals[goal] ?? knownGoal(scene, goal));

  const tap = ({ detail, clientX: x, clientY: y }: MouseEvent): void => {
    // A small card's button reaches beyond it, but must not take a tap from the lit card next door.
    const cell = isCard && detail > 0 ? cellAt(show.stage.fromWindow({ x, y })) : undefined;
    const meant = picker.offer?.lit.find(({ place }) => place.kind === 'cell' && place.cell === cell) ?? lit;
    if (meant) picker.act({ type: 'tap', key: meant.key });
    else if (goal !== undefined && shown.goals[goal] === null) context.talkAbout(goal);
    else if (goal !== undefined) show.linger(cellPoint(goal));
  };
  const bringIntoSight = (element: Element): void => {
    const point = lit && !beyond && targetPoint(shown, lit.place);
    if (point && element.matches(':focus-visible')) show.stage.camera.reveal(cardsAround(point));
  };

  return (
    <button
      type="button"
      class={isCard ? 'tn-pin tn-plot' : 'tn-pin'}
      style={styleOf(box)}
      data-lit={lit?.key}
      data-tone={lit && toneOf(lit)}
      data-goal={goal}
      data-across={at.x < PIN ? 'left' : at.x > lens.width - PIN ? 'right' : undefined}
      aria-pressed={lit && aimed}
      {...words}
      onClick={tap}
      onFocus={(event) => bringIntoSight(event.currentTarget)}
    >
      {beyond && <span class="dc-arrow" style={{ rotate: `${Math.atan2(beyond.y - at.y, beyond.x - at.x)}rad` }} />}
      {goal === undefined ? (
        lit && !isCard && <Dot lit={lit} aimed={aimed} context={context} />
      ) : (
        <>
          <span class="dc-beacon" data-known={known} data-far={beyond && ''}>
            {known ? <GoalIcon goal={known} /> : beyond && <Picture of={goalBackArt} args={[]} />}
          </span>
          {claims && shown.goals[goal] === null && (
            <span class="dc-pinned" data-side={claims}>
              <Claims kit={kit} claims={talkOf(scene, shown, goal)} />
            </span>
          )}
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

/** The HTML buttons that lie over the canvas and move with the camera. */
export function Pins({ context }: BoardPartProps): VNode {
  const { scene, shown, show, picker } = context;
  const lens = show.stage.camera.lens.value;
  const stances = useMemo(() => stancesOf(shown, scene.seat), [shown, scene.seat]);
  const pins = layOutPins(lens, shown, picker.offer?.lit ?? [], stances);
  const [hovered, setHovered] = useState<string | null>();
  const traced = picker.offer?.aimed ?? picker.offer?.lit.find(({ key }) => key === hovered);
  const route = routeLine(shown, traced?.plans[0].route?.steps, lens);
  const refused = picker.objection?.place;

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
      </svg>
      {picker.offer?.host && <span class="dc-host" style={styleOf(boxOver(lens, picker.offer.host.cell))} />}
      {refused?.kind === 'cell' && <span class="tn-refused" style={styleOf(boxOver(lens, refused.cell))} />}
      {pins.map((pin) => (
        <PinButton key={pin.lit?.key ?? pin.goal} context={context} pin={pin} lens={lens} />
      ))}
      <Pointers
        camera={show.stage.camera}
        places={pins.flatMap(({ lit, box }) => (lit ? [{ key: lit.key, box }] : []))}
        buttons={pins.flatMap(({ lit, box }) => (lit ? [] : [box]))}
      />
    </div>
  );
}
