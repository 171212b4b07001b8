import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate } from '../bidi.ts';
import { useHeldFor } from '../frame/pacing.ts';
import { Icon, IconButton } from '../Icon.tsx';
import { t as pageWords } from '../page-words.ts';
import { setTabNote, tabNote } from '../route.ts';
import { Confirm } from '../table/Confirm.tsx';
import { isHost, nameOf, type Presence, tell } from '../table/session.ts';
import { dealtName, isMissing, type Other } from './people.ts';
import { t } from './words.ts';

/** How long a big screen, which nobody taps, shows that a seat has changed hands. */
const NEWS_MS = 20_000;

interface PresenceProps {
  readonly session: Presence;
}

interface SeatProps extends PresenceProps {
  readonly seat: Seat;
}

function holderOf({ table }: Presence, seat: Seat): string {
  return isolate(table.seats[seat]?.name ?? '');
}

function askedSeat({ table, you }: Presence): Seat | undefined {
  return table.seatAsks?.find(({ id }) => id === you.id)?.seat;
}

function ConfirmHandOver({ session, seat, taker, onClose }: SeatProps & { taker: Other; onClose: () => void }): VNode {
  const name = isolate(taker.name);
  return (
    <Confirm
      title={t('hand-to', { name })}
      text={t('hand-why', { taker: name, holder: holderOf(session, seat) })}
      action={t('hand-over')}
      onConfirm={() => tell(session, { type: 'hand-over', seat, to: taker.id })}
      onClose={onClose}
    />
  );
}

function AskButton({ session, seat }: SeatProps): VNode {
  const hasAsked = askedSeat(session) === seat;
  return (
    <button
      type="button"
      class="button"
      onClick={() => tell(session, { type: 'ask-seat', seat: hasAsked ? null : seat })}
    >
      {t(hasAsked ? 'unask' : 'ask')}
    </button>
  );
}

/** For a seat whose person is missing: the host chooses who gets it, and a spectator can ask. */
export function SeatOffer({ session, seat }: SeatProps): VNode | null {
  const { table, you } = session;
  const [taker, setTaker] = useState<Other>();
  if (!isHost(session)) return you.seat === null ? <AskButton session={session} seat={seat} /> : null;
  const askers = table.seatAsks?.filter((ask) => ask.seat === seat) ?? [];
  const takers = [...askers, ...table.watchers.filter(({ id }) => !askers.some((asker) => asker.id === id))];
  if (takers.length === 0) return <p class="hint">{t('hand-nobody')}</p>;
  return (
    <div>
      <h3>{t('hand-title')}</h3>
      {takers.map((each, index) => (
        <button key={each.id} type="button" class="menu-item" onClick={() => setTaker(each)}>
          <Icon name="invite" />
          <span>
            <bdi>{each.name}</bdi>
            {index < askers.length && <span class="hint">{t('hand-asked')}</span>}
          </span>
        </button>
      ))}
      {taker && <ConfirmHandOver session={session} seat={seat} taker={taker} onClose={() => setTaker(undefined)} />}
    </div>
  );
}

/** What has been waved off in this match, also through a reload. */
function useDismissed({ match }: Presence): [has: (key: string) => boolean, add: (key: string) => void] {
  const [all, setAll] = useState(() => [tabNote('dismissed')].flat());
  function add(key: string): void {
    const next = [...all.filter((old) => String(old).startsWith(`${match?.id} `)), `${match?.id} ${key}`];
    setTabNote('dismissed', next);
    setAll(next);
  }
  return [(key) => all.includes(`${match?.id} ${key}`), add];
}

function newsOf(session: Presence, { seat, id }: { readonly seat: Seat; readonly id: number }): string {
  const [dealt, taker] = [dealtName(session, seat), holderOf(session, seat)];
  const isYou = id === session.you.id;
  if (dealt === undefined) return isYou ? t('handed-back-you') : t('handed-back', { name: taker });
  return isYou ? t('handed-you', { holder: isolate(dealt) }) : t('handed', { taker, holder: isolate(dealt) });
}

function NewsStrip({ text, fades, onClose }: { text: string; fades: boolean; onClose: () => void }): VNode | null {
  if (useHeldFor(NEWS_MS, fades)) return null;
  return (
    <div class="strip">
      <p>{text}</p>
      {!fades && <IconButton icon="close" label={pageWords('close')} onClick={onClose} />}
    </div>
  );
}

/** The seat that a spectator is most likely to want. Where a person is merely away, only their namesake is offered it. */
function seatToOffer(session: Presence): Seat | undefined {
  const { table, you } = session;
  const own = nameOf(table, you.id)?.replace(/ \d+$/, '');
  const missing = [...table.seats.entries()].filter(([seat]) => isMissing(session, seat));
  const asked = missing.find(([seat]) => seat === askedSeat(session));
  const namesake = missing.find(([, { name }]) => name === own);
  return (asked ?? namesake ?? missing.find(([, { left, standIn }]) => left ?? standIn))?.[0];
}

/** Everyone is told of a seat that has changed hands, the host of who asks for one, and a spectator of one to ask for. */
export function HandOverStrips({ session }: PresenceProps): VNode {
  const { table, you, place } = session;
  const [isDismissed, dismiss] = useDismissed(session);
  const [taking, setTaking] = useState<Other & { readonly seat: Seat }>();
  const closer = (key: string): VNode => (
    <IconButton icon="close" label={pageWords('close')} onClick={() => dismiss(key)} />
  );
  const news = (table.handovers ?? []).filter(
    ({ seat, id }) => table.seats[seat]?.id === id && !isDismissed(`got ${id}`),
  );
  const asks = isHost(session) ? table.seatAsks : undefined;
  const asker = asks?.find(({ id, seat }) => isMissing(session, seat) && !isDismissed(`asks ${id} ${seat}`));
  const free = you.seat === null && !place.screen && !isHost(session) ? seatToOffer(session) : undefined;
  return (
    <>
      {news.map((handover) => (
        <NewsStrip
          key={handover.id}
          text={newsOf(session, handover)}
          fades={place.screen}
          onClose={() => dismiss(`got ${handover.id}`)}
        />
      ))}
      {asker && (
        <div class="strip">
          <p>{t('asks', { taker: isolate(asker.name), holder: holderOf(session, asker.seat) })}</p>
          <button type="button" class="button" onClick={() => setTaking(asker)}>
            {t('hand-over')}
          </button>
          {closer(`asks ${asker.id} ${asker.seat}`)}
        </div>
      )}
      {free !== undefined && !isDismissed(`free ${free}`) && (
        <div class="strip">
          <p>{t(askedSeat(session) === free ? 'asked' : 'missing', { name: holderOf(session, free) })}</p>
          <AskButton session={session} seat={free} />
          {closer(`free ${free}`)}
        </div>
      )}
      {taking && (
        <ConfirmHandOver session={session} seat={taking.seat} taker={taking} onClose={() => setTaking(undefined)} />
      )}
    </>
  );
}
