import type { Ticket } from '@foolsgold/protocol/api';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Lazy } from '../Lazy.tsx';
import { Notice } from '../Notice.tsx';
import { isPlace, keepPlace, newPlace, type Place, placeAt } from '../places.ts';
import { redirect, setTabNote, tabNote } from '../route.ts';
import { loadTable, prefetch } from '../table/load.ts';
import { Door } from './Door.tsx';
import { t } from './words.ts';

function heldPlace(code: string, screen: boolean): Place | undefined {
  const noted = tabNote('place');
  return isPlace(noted) && noted.code === code && noted.screen === screen ? noted : placeAt(code, screen);
}

interface EntranceProps {
  readonly code: string;
  readonly view: 'screen' | 'replay' | undefined;
}

/** Opens a table's link. A browser that has a place there goes straight in; any other gets the join form. */
export function Entrance({ code, view }: EntranceProps): VNode {
  const screen = view === 'screen';
  const [place, setPlace] = useState(() => heldPlace(code, screen));
  useLayoutEffect(() => place && prefetch(place.game), [place]);

  function enter(entered: Place): void {
    keepPlace(entered);
    setPlace(entered);
  }

  if (!place) return <Door code={code} screen={screen} onEnter={enter} />;
  return (
    <Lazy key={place.token} load={loadTable}>
      {({ TableScreen }) => (
        <TableScreen place={place} replaying={view === 'replay'} onRetry={() => setPlace(heldPlace(code, screen))} />
      )}
    </Lazy>
  );
}

/** A link that carries a seat. It is only stored once it has opened the table, so a dead link costs nothing. */
export function SeatLink({ ticket }: { readonly ticket: Ticket }): VNode | null {
  const held = heldPlace(ticket.code, false);
  const clashes = held !== undefined && held.token !== ticket.token;
  const proceed = (): void => redirect({ at: 'table', code: ticket.code });
  function take(): void {
    setTabNote('place', newPlace(ticket, ''));
    proceed();
  }
  useLayoutEffect(() => {
    if (!clashes) take();
  }, []);

  if (!clashes) return null;
  return (
    <Notice title={t('other-place')} text={t('other-place-why')}>
      <button type="button" class="button primary" onClick={proceed}>
        {t('keep-place')}
      </button>
      <button type="button" class="button" onClick={take}>
        {t('switch-place')}
      </button>
    </Notice>
  );
}
