import { type Cell, makeCell, pointOf, START } from '@foolsgold/rules/tunnels';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TILE } from '../../../art/tunnels.ts';
import type { Camera } from '../../../stage/camera.ts';
import type { Explanation } from '../../../stage/explaining.ts';
import { type Box, contains, grown, headingOf, type Point } from '../../../stage/geometry.ts';
import { toScreen } from '../../../stage/lens.ts';
import { cardsAround, cellPoint } from '../grid.ts';
import { PIN, styleAt } from './placing.ts';

const aloud = ({ title, lines }: Explanation): string => [`${title}.`, ...lines].join(' ');

/** The cards as a list, for a screen reader to browse. */
export function cellList(label: string, cells: readonly Cell[], explain: (cell: Cell) => Explanation): VNode {
  return (
    <ul class="visually-hidden" aria-label={label}>
      {cells.map((cell) => (
        <li key={cell}>{aloud(explain(cell))}</li>
      ))}
    </ul>
  );
}

interface SurveyorProps {
  readonly camera: Camera;
  readonly label: string;
  /** Where it begins. */
  readonly home: Cell;
  /** It goes one card beyond this. */
  readonly within: Box;
  readonly explain: (cell: Cell) => Explanation;
  readonly onTap: (point: Point) => void;
}

/** A frame that the arrow keys move from card to card. It says what is there, and Enter taps it. */
export function Surveyor({ camera, label, home, within, explain, onTap }: SurveyorProps): VNode {
  const [cell, setCell] = useState<Cell>();
  const lens = camera.lens.value;
  const point = cellPoint(cell ?? START);

  const go = (to: Cell): void => {
    if (!contains(grown(within, TILE.width, TILE.height), cellPoint(to))) return;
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
        class="tn-surveyor"
        style={styleAt(
          toScreen(lens, point),
          Math.max(PIN, TILE.width * lens.zoom),
          Math.max(PIN, TILE.height * lens.zoom),
        )}
        aria-label={label}
        onFocus={() => go(home)}
        onBlur={() => setCell(undefined)}
        onKeyDown={step}
        onClick={() => onTap(point)}
      />
      <p class="tn-survey" role="status">
        {cell !== undefined && aloud(explain(cell))}
      </p>
    </>
  );
}
