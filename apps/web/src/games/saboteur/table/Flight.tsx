import type { Seat } from '@foolsgold/rules';
import type { Event } from '@foolsgold/rules/saboteur';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../../../shell/preferences.ts';
import { centreOf } from '../../../stage/geometry.ts';
import { Picture } from '../../../stage/Picture.tsx';
import { CardName } from '../../tunnels/table/CardName.tsx';
import { cardBackArt, nuggetArt } from '../art/index.ts';
import { FLIGHT_MS } from '../mine/beats.ts';
import type { BoardPartProps } from './context.ts';
import { CardFace, kit } from './Figures.tsx';

interface Route {
  readonly from: Seat;
  /** A discard goes to no seat. */
  readonly to?: Seat;
  readonly face: VNode;
}

function routeOf(event: Event | undefined): Route | undefined {
  if (event?.type === 'discarded')
    return { from: event.seat, face: <Picture class="tn-face" of={cardBackArt} args={[]} /> };
  if (event?.type === 'stole')
    return { from: event.from, to: event.seat, face: <Picture class="tn-face" of={nuggetArt} args={[1]} /> };
  if (event?.type !== 'played' || event.target.kind === 'cell') return undefined;
  return {
    from: event.seat,
    to: event.target.kind === 'self' ? event.seat : event.target.seat,
    face: (
      <>
        <CardFace card={event.card} />
        <CardName name={kit.cardName(event.card)} />
      </>
    ),
  };
}

function fly(card: HTMLElement, { from, to }: Route): Animation {
  const home = centreOf(card.getBoundingClientRect());
  const atSeat = (seat: Seat, opacity: number): Keyframe => {
    const chip = card.parentElement?.querySelector(`[data-seat="${seat}"]`);
    const { x, y } = chip ? centreOf(chip.getBoundingClientRect()) : home;
    return { translate: `${x - home.x}px ${y - home.y}px`, scale: 0.3, opacity, easing: 'ease-out' };
  };
  if (to === undefined)
    return card.animate([atSeat(from, 1), { translate: '0 0', scale: 0.6, opacity: 0 }], FLIGHT_MS * 0.6);
  const heldUp = { translate: '0 0', scale: 1, opacity: 1, easing: 'ease-in' };
  return card.animate(
    [atSeat(from, 0.6), { ...heldUp, offset: 0.25 }, { ...heldUp, offset: 0.7 }, atSeat(to, 0.8)],
    FLIGHT_MS,
  );
}

/** A card that is played on a seat leaves its player, is held up over the mine, and lands where it belongs. */
export function Flight({ context: { show } }: BoardPartProps): VNode {
  const card = useRef<HTMLDivElement>(null);
  const event = show.caption.value;
  const route = reducedMotion.value ? undefined : routeOf(event);
  useLayoutEffect(() => {
    const flight = route && card.current && fly(card.current, route);
    return () => flight?.cancel();
  }, [event]);
  return (
    <div class="sb-flight" ref={card} aria-hidden="true">
      {route?.face}
    </div>
  );
}
