import { type Card, clanOf, isAction, type Role, worksFor } from '@foolsgold/rules/dark-cave';
import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../../shell/Icon.tsx';
import { roleHidden } from '../../../shell/preferences.ts';
import { followDrag } from '../../../stage/drag.ts';
import { explained } from '../../../stage/explaining.ts';
import { arrowAmong } from '../../../stage/focus.ts';
import type { Point } from '../../../stage/geometry.ts';
import { pointIn } from '../../../stage/gestures.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { roleArt, roleBackArt } from '../art/index.ts';
import { nameOf } from '../scene.ts';
import { explainRole } from '../words/explanations.ts';
import { cardLabel, cardName, explainCard, roleValues } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import { CardFace } from './Figures.tsx';
import type { TableProps } from './table.ts';
import './hand.css';

function RoleCard({ role }: { readonly role: Role }): VNode {
  const hidden = roleHidden.value;
  return (
    <button
      type="button"
      class="dc-role"
      data-clan={hidden ? undefined : worksFor(role)}

      {...(!hidden && explained(explainRole(role)))}
      onClick={() => (roleHidden.value = !hidden)}
    >
      {hidden ? (
        <Picture class="dc-face" of={roleBackArt} args={[clanOf(role)]} />
      ) : (
        <Picture class="dc-face" of={roleArt} args={[role]} />
      )}
      <span class="visually-hidden">{hidden ? t('role.show') : t('role.hide', roleValues(role))}</span>
      <span class="dc-role-band" aria-hidden="true">
        {hidden && <Icon name="eye-off" />}
        {hidden ? t('role.hidden') : t('role.for', roleValues(role))}
      </span>
    </button>
  );
}

type Carried = (Point & { readonly card: Card }) | undefined;

function CarriedCard({ carried: { value } }: { readonly carried: ReadonlySignal<Carried> }): VNode | null {
  if (!value) return null;
  return (
    <span class="dc-carried" style={{ left: `${value.x}px`, top: `${value.y}px` }}>
      <CardFace card={value.card} />
    </span>
  );
}

interface HandProps extends TableProps {
  /** A card was dropped on something that is not lit, at this point of the window. */
  readonly onMiss: (pointer: Point, over: Element) => void;
}

/** The viewer's clan card and hand; in a replay with everything open, those of the seat whose turn it is. */
export function Hand(props: HandProps): VNode | null {
  const { scene, shown, play, explain } = props.table;
  const root = useRef<HTMLDivElement>(null);
  const carried = useSignal<Carried>(undefined);
  // A drag outlives many renders, and must act on the latest offer.
  const latest = useRef(props);
  latest.current = props;

  const cards = scene.own?.hand ?? scene.open?.hands[shown.turn.seat];
  if (!cards) return null;
  const { offer } = play;
  const choosing = offer && ['pick', 'place', 'discard'].includes(offer.step) ? offer : undefined;
  const usable = choosing?.step === 'discard' ? choosing.discardable : choosing?.playable;

  const drag = (press: PointerEvent, card: Card, index: number): void =>
    followDrag(press, {
      begin: () => latest.current.table.play.act({ type: 'lift', index }),
      move({ x, y }, over) {
        const key = over?.closest('[data-lit]')?.getAttribute('data-lit');
        const { act, offer: now } = latest.current.table.play;
        if ((key ?? null) !== now?.selection.aim) act(key ? { type: 'aim', key } : { type: 'unaim' });
        // Over a place where it fits, the preview is the card.
        const shownInPlace = key && !isAction(card);
        carried.value =
          root.current && !shownInPlace ? { card, ...pointIn(root.current, { clientX: x, clientY: y }) } : undefined;
      },
      end(drop) {
        carried.value = undefined;
        if (drop?.over && !drop.over.closest('[data-lit]')) latest.current.onMiss(drop.pointer, drop.over);
      },
    });

  return (
    <div class="dc-hand" ref={root} data-choosing={choosing?.step}>
      {scene.own && <RoleCard role={scene.own.role} />}
      <div
        class="dc-cards"
        role="group"
        aria-label={scene.own ? t('hand') : t('hand.of', { name: nameOf(scene, shown.turn.seat) })}
        onKeyDown={(event) => arrowAmong(event, event.currentTarget.querySelectorAll('button'))}
      >
        {cards.map((card, index) => (
          <button
            key={`${card} ${index - cards.indexOf(card)}`}
            type="button"
            class="dc-card"
            data-card={card}
            data-usable={usable && String(usable[index])}
            aria-pressed={choosing?.selection.picked.includes(index)}
            aria-label={cardLabel(card)}
            {...explained(explainCard(card))}
            onPointerDown={(press) => choosing && drag(press, card, index)}
            onClick={(event) =>
              choosing ? play.act({ type: 'card', index }) : explain(explainCard(card), event.currentTarget)
            }
          >
            <CardFace card={card} />
            {isAction(card) && <span class="dc-card-name">{cardName(card)}</span>}
          </button>
        ))}
        {cards.length === 0 && <p class="hint">{t('hand.empty')}</p>}
      </div>
      <CarriedCard carried={carried} />
    </div>
  );
}
