import type { Ticket } from '@foolsgold/protocol/api';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Lazy } from '../Lazy.tsx';
import { isPlace, keepPlace, newPlace, type Place, placeAt } from '../places.ts';
import { redirect, setTabNote, tabNote } from '../route.ts';
import { loadConnected, loadTable, prepareTable } from '../table/load.ts';
import type { Heard } from '../table/session.ts';

const loadDoor = () => import('./Door.tsx');
const loadOtherPlace = () => import('./OtherPlace.tsx');

function heldPlace(code: string, screen: boolean): Place | undefined {
  const noted = tabNote('place');
  return isPlace(noted) && noted.code === code && noted.screen === screen ? noted : placeAt(code, screen);
}

interface EntranceProps {
  readonly code: string;
  readonly view: 'screen' | 'replay' | 'review' | undefined;
}

/** A table's link: straight to the table for a browser that holds a place there, and otherwise by its door. */
export function Entrance({ code, view }: EntranceProps): VNode {
  const screen = view === 'screen';
  const [place, setPlace] = useState(() => heldPlace(code, screen));
  useLayoutEffect(() => place && prepareTable(place.game), [place]);

  function enter(entered: Place): void {
    keepPlace(entered);
    setPlace(entered);
  }

  if (!place) return <Lazy load={loadDoor}>{({ Door }) => <Door code={code} screen={screen} onEnter={enter} />}</Lazy>;
  const table = (heard: Heard): VNode => (
    <Lazy load={loadTable}>
      {({ TableScreen }) => (
        <TableScreen
          place={place}
          heard={heard}
          replaying={view !== undefined && !screen}
          onEnter={enter}
          onRetry={() => setPlace(heldPlace(code, screen))}
        />
      )}
    </Lazy>
  );
  return (
    <Lazy key={place.token} load={loadConnected}>
      {({ Connected }) => <Connected place={place}>{table}</Connected>}
    </Lazy>
  );
}

/**
 * A link that carries a seat. It is only stored once it has opened the table, so a dead link costs nothing.
 * The seat stays its owner's: this browser's player never adopts it.
 */
export function SeatLink({ ticket }: { readonly ticket: Ticket }): VNode | null {
  const held = heldPlace(ticket.code, false);
  const clashes = held !== undefined && held.token !== ticket.token;
  const proceed = (): void => redirect({ at: 'table', code: ticket.code });
  function take(): void {
    setTabNote('place', { ...newPlace(ticket, ''), owner: null });
    proceed();
  }
  useLayoutEffect(() => {
    if (!held) take();
    else if (!clashes) proceed();
  }, []);

  if (!clashes) return null;
  return <Lazy load={loadOtherPlace}>{({ OtherPlace }) => <OtherPlace onKeep={proceed} onTake={take} />}</Lazy>;
}
