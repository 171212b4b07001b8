import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { followDrag } from '../../../stage/drag.ts';
import { explained } from '../../../stage/explaining.ts';
import { arrowAmong } from '../../../stage/focus.ts';
import type { Point } from '../../../stage/geometry.ts';
import { pointIn } from '../../../stage/gestures.ts';
import { t } from '../words/table-words.ts';
import { CardName } from './CardName.tsx';
import type { Explain, Picking, TableInput } from './input.ts';
import type { Kit } from './kit.ts';
import './hand.css';

type Carried = (Point & { readonly face: VNode }) | undefined;

function CarriedCard({ carried: { value } }: { readonly carried: ReadonlySignal<Carried> }): VNode | null {
  if (!value) return null;
  return (
    <span class="tn-carried" style={{ left: `${value.x}px`, top: `${value.y}px` }}>
      {value.face}
    </span>
  );
}

interface HandProps {
  readonly kit: Kit;
  readonly cards: readonly string[];
  /** Whose they are, unless they are the viewer's. */
  readonly holder: string | undefined;
  /** While cards are to be picked: for what, which of them would serve, and which are picked. */
  readonly choosing: (Picking & { readonly step: string; readonly usable: readonly boolean[] }) | undefined;
  readonly act: (input: TableInput) => void;
  readonly explain: Explain;
  /** A card was dropped on something that is not lit, at this point of the window. */
  readonly onMiss: (pointer: Point, over: Element) => void;
  /** Lies beside the cards. */
  readonly children?: ComponentChildren;
}

export function Hand(props: HandProps): VNode {
  const { kit, cards, holder, choosing, act, explain, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const carried = useSignal<Carried>(undefined);
  // A drag outlives many renders, and must act on the latest offer.
  const latest = useRef(props);
  latest.current = props;

  const drag = (press: PointerEvent, card: string, index: number): void =>
    followDrag(press, {
      begin: () => latest.current.act({ type: 'lift', index }),
      move({ x, y }, over) {
        const key = over?.closest('[data-lit]')?.getAttribute('data-lit');
        const now = latest.current;
        // Until the lift has been rendered, the offer is still that of the card picked before.
        const isLifted = now.choosing?.picked.includes(index);
        if (isLifted && (key ?? null) !== now.choosing?.aim) now.act(key ? { type: 'aim', key } : { type: 'unaim' });
        // Over a place where it fits, the preview is the card.
        const shownInPlace = key && !kit.isAction(card);
        carried.value =
          root.current && !shownInPlace
            ? { face: kit.face(card), ...pointIn(root.current, { clientX: x, clientY: y }) }
            : undefined;
      },
      end(drop) {
        carried.value = undefined;
        const key = drop?.over?.closest('[data-lit]')?.getAttribute('data-lit');
        const now = latest.current;
        if (drop?.over && !key) now.onMiss(drop.pointer, drop.over);
        // A place that the drag has not previewed leads on to a closer choice.
        else if (key && now.choosing?.picked.includes(index) && key !== now.choosing.aim) now.act({ type: 'tap', key });
      },
    });

  return (
    <div class="tn-hand" ref={root} data-choosing={choosing?.step}>
      {children}
      <div
        class="tn-cards"
        role="group"
        aria-label={holder === undefined ? t('hand') : t('hand.of', { name: holder })}
        onKeyDown={(event) => arrowAmong(event, event.currentTarget.querySelectorAll('button'))}
      >
        {cards.map((card, index) => (
          <button
            key={`${card} ${index - cards.indexOf(card)}`}
            type="button"
            class="tn-card"
            data-card={card}
            data-usable={choosing && String(choosing.usable[index])}
            aria-pressed={choosing?.picked.includes(index)}
            aria-label={kit.cardLabel(card)}
            {...explained(kit.explainCard(card))}
            onPointerDown={(press) => choosing && drag(press, card, index)}
            onClick={(event) =>
              choosing ? act({ type: 'card', index }) : explain(kit.explainCard(card), event.currentTarget)
            }
          >
            {kit.face(card)}
            {kit.isAction(card) && <CardName name={kit.cardName(card)} />}
          </button>
        ))}
        {cards.length === 0 && <p class="hint">{t('hand.empty')}</p>}
      </div>
      <CarriedCard carried={carried} />
    </div>
  );
}
