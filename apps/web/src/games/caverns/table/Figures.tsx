import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Picture } from '../../../stage/Picture.tsx';
import { modPart } from '../../tabletop/added.ts';
import { cardArt, cardBackArt, emblemArt, heroPortrait } from '../art/index.ts';
import { damageOf, suitOf } from '../cards.ts';
import { thingName } from '../words/naming.ts';
import './figures.css';

export function Portrait({ figure }: { readonly figure: number }): VNode {
  return <Picture class="cv-portrait" of={heroPortrait} args={[figure]} />;
}

export function Emblem({ id }: { readonly id: string }): VNode {
  return <Picture class="cv-emblem" of={emblemArt} args={[id, modPart(id)?.svg]} />;
}

/** A number with its icon. */
export function Count({ of, children }: { readonly of: string; readonly children: ComponentChildren }): VNode {
  return (
    <span class="cv-count" data-of={of}>
      <Emblem id={of} />
      {children}
    </span>
  );
}

/** A card's face, or with `null` its back. It fills the width that it is given. `damage` replaces the printed one. */
export function Face({ card, damage }: { readonly card: string | null; readonly damage?: number | undefined }): VNode {
  const printed = card === null ? undefined : damageOf(card);
  const shift = damage === undefined ? undefined : damage > (printed ?? 0) ? 'up' : 'down';
  return (
    <span class="cv-face" aria-hidden="true">
      {card === null ? (
        <Picture of={cardBackArt} args={[]} />
      ) : (
        <Picture of={cardArt} args={[card, suitOf(card), modPart(card)?.svg]} />
      )}
      {card !== null && <b data-shift={shift}>{damage ?? printed}</b>}
      {card !== null && <span>{thingName(card)}</span>}
    </span>
  );
}

/** When `value` changes, shows the difference floating up from it. */
export function Change({ value, of }: { readonly value: number; readonly of: string }): VNode | null {
  const last = useRef({ value, change: 0, count: 0 });
  const before = last.current;
  if (before.value !== value) last.current = { value, change: value - before.value, count: before.count + 1 };
  const { change, count } = last.current;
  if (change === 0) return null;
  return (
    <span
      key={count}
      class="cv-change"
      data-of={of}
      data-by={change > 0 ? `+${change}` : `−${-change}`}
      data-gain={change > 0 || undefined}
      aria-hidden="true"
    />
  );
}

/** A label for screen readers only, for a control that shows nothing but icons and numbers. */
export function Spoken({ text }: { readonly text: string }): VNode {
  return <span class="visually-hidden">{text}</span>;
}
