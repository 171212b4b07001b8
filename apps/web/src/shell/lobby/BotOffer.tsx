import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { chosenLevel, kindFor } from '../front/bot-level.ts';
import { playBots } from '../front/opening.ts';
import { tableSizeOf } from '../front/table-size.ts';
import { Icon } from '../Icon.tsx';
import { listingOf, type Offered } from '../listings.ts';
import { tabNote } from '../route.ts';
import { leave } from '../table/leaving.ts';
import { ask, isHost, type Session, type SessionProps } from '../table/session.ts';
import { TaskButton } from '../TaskButton.tsx';
import { t } from './finding-words.ts';
import { playersFor } from './NextDeal.tsx';
import './bot-offer.css';

const HOST_WAIT_MS = 15_000;
/** Long enough for the host to take their own offer first. */
const GUEST_WAIT_MS = 45_000;

/** How many bots would make the table as large as this player's games against bots are. */
function botsWanted(session: Session, game: Offered): number {
  const { min, max } = playersFor(session);
  return Math.max(0, Math.max(min, Math.min(max, tableSizeOf(game))) - session.table.seats.length);
}

async function startWithBots(session: Session, count: number): Promise<void> {
  const bot = kindFor(chosenLevel.value, session.table.botKinds);
  for (let added = 0; added < count; added++) {
    // Someone may have taken the seat meanwhile.
    if (!(await session.connection.send({ type: 'add-bot', bot })).ok) break;
  }
  await ask(session, { type: 'start' });
}

async function leaveForBots(session: Session, game: Offered): Promise<void> {
  if (await leave(session)) await playBots(game);
}

/** For someone who came by Play with others: says that the table waits for people, and then offers bots. */
export function BotOffer({ session }: SessionProps): VNode | null {
  const { table, you } = session;
  const hosts = isHost(session);
  const [hasWaited, setHasWaited] = useState(false);
  const game = listingOf(table.game);
  const isAsFound = table.lastMatch === undefined && !table.turnHours && !table.rated;
  const isSeeking = tabNote('seeking') === true && table.listed === true && isAsFound && you.seat !== null;
  useLayoutEffect(() => {
    const timer = isSeeking ? setTimeout(() => setHasWaited(true), hosts ? HOST_WAIT_MS : GUEST_WAIT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isSeeking, hosts]);
  if (!isSeeking || !game) return null;

  const count = botsWanted(session, game);
  const isFull = table.seats.length >= playersFor(session).max;
  const waiting = isFull ? t('full') : t('looking');
  const waited = hosts ? t(count > 0 ? 'too-few' : 'enough') : t('not-begun');
  return (
    <div class="bot-offer">
      <p role="status">{hasWaited ? waited : waiting}</p>
      {hasWaited && (count > 0 || !hosts) && (
        <TaskButton class="button" task={() => (hosts ? startWithBots(session, count) : leaveForBots(session, game))}>
          <Icon name="bot" />
          {hosts ? t('with-bots', { count }) : t('bots-instead')}
        </TaskButton>
      )}
    </div>
  );
}
