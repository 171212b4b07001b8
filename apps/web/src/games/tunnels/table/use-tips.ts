import type { Cell } from '@foolsgold/rules/tunnels';
import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { explainWithin, type Explanation, type Tip } from '../../../stage/explaining.ts';
import type { Point } from '../../../stage/geometry.ts';
import type { Stage } from '../../../stage/stage.ts';
import { cardsAround, cellAt, cellPoint } from '../grid.ts';
import type { Explain } from './input.ts';

export interface Tips {
  readonly tip: ReadonlySignal<Tip | undefined>;
  readonly explain: Explain;
  /** Explains the card at a point of the world, if one lies there. */
  readonly explainAt: (point: Point) => void;
}

/** Has all on the board explain itself. A tip goes when `step` changes, so as not to hide what is now asked. */
export function useTips(
  root: RefObject<HTMLElement | null>,
  stage: Stage,
  explainCell: (cell: Cell) => Explanation | undefined,
  step: string | undefined,
): Tips {
  const tip = useSignal<Tip | undefined>(undefined);
  const latest = useRef(explainCell);
  latest.current = explainCell;
  const tipAt = (point: Point): Tip | undefined => {
    const cell = cellAt(point);
    const explanation = latest.current(cell);
    return explanation && { ...explanation, anchor: stage.toWindow(cardsAround(cellPoint(cell))) };
  };

  useEffect(() => {
    const listening = new AbortController();
    const explain = (target: Element, pointer: Point): Tip | undefined =>
      target.matches('.viewport-paper, canvas') ? tipAt(stage.fromWindow(pointer)) : undefined;
    if (root.current) explainWithin(root.current, explain, (next) => (tip.value = next), listening.signal);
    return () => listening.abort();
  }, []);
  useEffect(() => void (tip.value = undefined), [step]);

  return {
    tip,
    explain: (explanation, element) => (tip.value = { ...explanation, anchor: element.getBoundingClientRect() }),
    explainAt: (point) => (tip.value = tipAt(point)),
  };
}
