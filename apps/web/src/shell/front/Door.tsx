import { type Entrance, lookUpTable, type TableSummary, type Ticket } from '@foolsgold/protocol/api';
import type { VNode } from 'preact';
import { makeRoute } from '../address.ts';
import { isolate } from '../bidi.ts';
import { t as failures } from '../failure-words.ts';
import { useFetched } from '../fetched.ts';
import { Icon } from '../Icon.tsx';
import { titleOf } from '../listings.ts';
import { NameForm } from '../NameForm.tsx';
import { Notice, ReloadButton } from '../Notice.tsx';
import { newPlace, type Place, placeAt } from '../places.ts';
import { askServer } from '../player/ask.ts';
import { player } from '../player/me.ts';
import { ownTicket } from '../player/own-ticket.ts';
import { returnHereAfterSignIn } from '../player/sign-in/return.ts';
import { serverUrl } from '../route.ts';
import { prefetchTable } from '../table/load.ts';
import { useTitle } from '../title.ts';
import { Unfetched } from '../Unfetched.tsx';
import { useWakeLock } from '../wake-lock.ts';
import { listOf } from '../words.ts';
import { t } from './door-words.ts';
import { t as frontWords } from './words.ts';

const MOST_NAMED = 3;

function whoIsThere({ names }: TableSummary): string {
  const all = names.map(isolate);
  if (all.length <= MOST_NAMED) return all.length > 0 ? t('seated', { count: all.length, names: listOf(all) }) : '';
  return t('seated-many', { names: all.slice(0, MOST_NAMED - 1).join(', '), more: all.length - MOST_NAMED + 1 });
}

interface DoorProps {
  readonly code: string;
  readonly screen: boolean;
  readonly onEnter: (place: Place) => void;
}

/** Asks a newcomer for a name and nothing else. A big screen, or a player who has a place here, goes straight in. */
export function Door({ code, screen, onEnter }: DoorProps): VNode {
  async function enter(game: string, name: string): Promise<void> {
    // A big screen belongs to whoever has a place in this browser, and the host's opens a locked table.
    const token = screen ? placeAt(code, false)?.token : undefined;
    const entrance: Entrance = { name, watch: screen, token };
    onEnter(newPlace(await askServer<Ticket>('POST', `tables/${code}/places`, entrance), game, screen));
  }
  const fetched = useFetched(code, async () => {
    const [summary, ticket] = await Promise.all([lookUpTable(serverUrl(), code), screen ? undefined : ownTicket(code)]);
    prefetchTable(summary.game);
    if (screen) await enter(summary.game, '');
    else if (ticket) onEnter(newPlace(ticket, summary.game));
    return summary;
  });
  useTitle(t('table-title', { code }));
  // WebKit grants the first wake lock only on a tap, and joining may be a guest's last tap before the deal.
  useWakeLock(true);

  if (fetched.state !== 'done') return <Unfetched fetched={fetched} />;
  const table = fetched.value;
  const signIn = !player.value && (
    <a class="button quiet" href={makeRoute({ at: 'sign-in' })} onClick={returnHereAfterSignIn}>
      <Icon name="key" />
      {frontWords('played-before')}
    </a>
  );
  if (table.locked) {
    return (
      <Notice title={t('table-title', { code })} text={failures('table-locked')} aside={signIn}>
        <ReloadButton />
      </Notice>
    );
  }
  const asScreen = (
    <a class="button quiet" href={makeRoute({ at: 'table', code, view: 'screen' })}>
      <Icon name="screen" />
      {t('as-screen')}
    </a>
  );
  return (
    <Notice title={titleOf(table.game)} text={whoIsThere(table)} aside={[asScreen, signIn]}>
      {!table.seatFree && <p class="hint">{t(table.phase === 'lobby' ? 'no-seat' : 'match-on')}</p>}
      <NameForm action={t(table.seatFree ? 'sit' : 'watch')} onName={(name) => enter(table.game, name)} />
    </Notice>
  );
}
