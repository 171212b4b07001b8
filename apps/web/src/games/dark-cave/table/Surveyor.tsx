import { type Cell, cellOf, makeCell, pointOf, START } from '@foolsgold/rules/tunnels';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { TILE } from '../../../art/tunnels.ts';
import { language } from '../../../shell/words.ts';
import type { Explanation } from '../../../stage/explaining.ts';
import { contains, grown, headingOf, type Point } from '../../../stage/geometry.ts';
import { toScreen } from '../../../stage/lens.ts';
import { cardsAround, cellPoint } from '../../tunnels/grid.ts';
import { wholeBox } from '../cave/places.ts';
import { explainCell } from '../words/explanations.ts';
import { t } from '../words/table-words.ts';
import { styleAt } from './pin-layout.ts';
import type { TableProps } from './table.ts';

const aloud = ({ title, lines }: Explanation): string => [`${title}.`, ...lines].join(' ');

/** The cave as a list, for a screen reader to browse. */
export function CaveList({ table: { scene } }: TableProps): VNode {
  const { tiles, goals, dwarfs, creatures, webs, veins, peeks } = scene.shared;
  return useMemo(
    () => (
      <ul class="visually-hidden" aria-label={t('cave')}>
        {Object.keys({ ...goals, ...tiles }).map((cell) => (
          <li key={cell}>{aloud(explainCell(scene, scene.shared, cell))}</li>
        ))}
      </ul>
    ),
    [tiles, goals, dwarfs, creatures, webs, veins, peeks, scene.claims, scene.own, language.value],
  );
}

/** A frame that the arrow keys move from card to card. It says what is there, and Enter taps it. */
export function Surveyor({ table, onTap }: TableProps & { readonly onTap: (point: Point) => void }): VNode {
  const { scene, shown, show } = table;
  const { camera } = show.stage;
  const [cell, setCell] = useState<Cell>();
  const lens = camera.lens.value;
  const point = cellPoint(cell ?? START);
  const explanation = cell === undefined ? undefined : explainCell(scene, shown, cell);

  const go = (to: Cell): void => {
    if (!contains(grown(wholeBox(shown), TILE.width, TILE.height), cellPoint(to))) return;
    setCell(to);
    camera.reveal(cardsAround(cellPoint(to), 0.2));
    camera.hold();
  };
  const step = (event: KeyboardEvent): void => {
    const heading = event.shiftKey ? undefined : headingOf(event.key);
    if (!heading) return;
    event.preventDefault();
    const { x, y } = pointOf(cell ?? START);
    go(makeCell(x + heading.x, y + heading.y));
  };

  return (
    <>
      <button
        type="button"
        class="dc-surveyor"
        style={styleAt(
          toScreen(lens, point),
          Math.max(44, TILE.width * lens.zoom),
          Math.max(44, TILE.height * lens.zoom),
        )}
        aria-label={t('survey')}
        onFocus={() => go(cellOf(shown.dwarfs[scene.seat ?? shown.turn.seat]?.space ?? START))}
        onBlur={() => setCell(undefined)}
        onKeyDown={step}
        onClick={() => onTap(point)}
      />
      <p class="dc-survey" role="status">
        {explanation && aloud(explanation)}
      </p>
    </>
  );
}
