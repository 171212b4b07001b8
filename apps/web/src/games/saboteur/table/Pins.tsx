import { GOLD } from '@foolsgold/rules/saboteur';
import type { Cell } from '@foolsgold/rules/tunnels';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { language } from '../../../shell/words.ts';
import { explained } from '../../../stage/explaining.ts';
import { arrowAmong } from '../../../stage/focus.ts';
import type { Lens } from '../../../stage/lens.ts';
import { cardsAround, cellAt, cellPoint } from '../../tunnels/grid.ts';
import { Claims } from '../../tunnels/table/Claims.tsx';
import { boxOver, styleBetween, styleOf } from '../../tunnels/table/placing.ts';
import { Pointers } from '../../tunnels/table/Pointers.tsx';
import { talkOf } from '../../tunnels/talk.ts';
import { cellName } from '../../tunnels/words/naming.ts';
import { keyOf } from '../play/offer.ts';
import { knownGoal, resultOf } from '../scene.ts';
import { explainCell } from '../words/explanations.ts';
import { thingName } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import type { BoardContext, BoardPartProps } from './context.ts';
import { kit, Token } from './Figures.tsx';
import '../../tunnels/table/pins.css';

function wordsOf({ scene, shown, picker }: BoardContext, cell: Cell): Record<string, string> {
  const explanation = explainCell(scene, shown, cell);
  if (cell in shown.goals) return { 'aria-label': explanation.title, ...explained(explanation) };
  const isLaid = cell in shown.tiles;
  const what = isLaid ? thingName(picker.offer?.card ?? '') : t('target.lay');
  return { 'aria-label': t('target.place', { what, place: cellName(cell) }), ...(isLaid && explained(explanation)) };
}

/** The button over a lit place or a face-down goal. */
function Pin({ context, cell, lens }: BoardPartProps & { readonly cell: Cell; readonly lens: Lens }): VNode {
  const { scene, shown, show, picker } = context;
  const lit = picker.offer?.lit.find(({ place }) => place === cell);
  // Memoised, because every pin is rendered in each frame while a finger moves the camera.
  const words = useMemo(() => wordsOf(context, cell), [lit, scene, shown, language.value]);
  const isGoal = cell in shown.goals;
  const known = isGoal ? knownGoal(scene, cell) : undefined;
  // A small card's button reaches beyond it, but must not take a tap from the lit place next door.
  const tap = ({ detail, clientX: x, clientY: y }: MouseEvent): void => {
    const under = cellAt(show.stage.fromWindow({ x, y }));
    context.tap(detail > 0 && picker.offer?.lit.some(({ place }) => place === under) ? under : cell);
  };
  const bringIntoSight = (element: Element): void => {
    const card = cardsAround(cellPoint(cell));
    const corners = [card, { x: card.x + card.width, y: card.y + card.height }];
    const { camera } = show.stage;
    if (element.matches(':focus-visible') && !corners.every((corner) => camera.sees(corner))) camera.reveal(card);
  };
  return (
    <button
      type="button"
      class="tn-pin tn-plot"
      style={styleOf(boxOver(lens, cell))}
      data-lit={lit?.key}
      data-tone={cell in shown.tiles ? 'attack' : undefined}
      data-goal={isGoal ? cell : undefined}
      aria-pressed={lit && picker.offer?.aimed === lit}
      {...words}
      onClick={tap}
      onFocus={(event) => bringIntoSight(event.currentTarget)}
    >
      {known && (
        <span class="sb-known" data-known={known}>
          <Token name={known === GOLD ? 'gold' : 'stone'} />
        </span>
      )}
      {isGoal && (
        <span class="sb-pinned">
          <Claims kit={kit} claims={talkOf(scene, shown, cell, shown.round)} />
        </span>
      )}
    </button>
  );
}

/** The HTML buttons that lie over the canvas and move with the camera. */
export function Pins({ context }: BoardPartProps): VNode {
  const { shown, show, picker } = context;
  const { camera } = show.stage;
  // They are laid out once, for where the camera is going, and glide there as one.
  const lens = camera.destination.value;
  const gliding = useComputed(() => styleBetween(camera.destination.value, camera.lens.value));
  const lit = picker.offer?.lit.flatMap(({ place }) => (typeof place === 'string' ? [place] : [])) ?? [];
  const hidden = resultOf(shown) ? [] : Object.keys(shown.goals).filter((cell) => shown.goals[cell] === null);
  const refused = picker.objection?.place;
  return (
    <div
      class="tn-pins"
      style={gliding}
      onKeyDown={(event) => arrowAmong(event, event.currentTarget.querySelectorAll('[data-lit]'))}
    >
      {typeof refused === 'string' && <span class="tn-refused" style={styleOf(boxOver(lens, refused))} />}
      {[...new Set([...lit, ...hidden])].map((cell) => (
        <Pin key={cell} context={context} cell={cell} lens={lens} />
      ))}
      <Pointers
        camera={camera}
        places={lit.map((cell) => ({ key: keyOf(cell), box: boxOver(lens, cell) }))}
        buttons={hidden.filter((cell) => !lit.includes(cell)).map((cell) => boxOver(lens, cell))}
      />
    </div>
  );
}
