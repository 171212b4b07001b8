import type { Command, TableInfo } from '@foolsgold/protocol';
import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate } from '../bidi.ts';
import type { LogProps } from '../frame/Log.tsx';
import { useHeldFor } from '../frame/pacing.ts';
import { Icon, IconButton } from '../Icon.tsx';
import { HandOverStrips } from '../manners/HandOver.tsx';
import { t as pageWords } from '../page-words.ts';
import { GoLiveStrip, WaitStrip } from '../slow/WaitStrip.tsx';
import { t as slowWords } from '../slow/words.ts';
import { listOf } from '../words.ts';
import { type SessionProps, tell } from './session.ts';
import { StandInStrip } from './StandInStrip.tsx';
import { t } from './words.ts';

/** A blip that mends itself faster than this is not worth an alarm. */
const BLIP_MS = 600;
const PLAY_ON_MS = 10_000;

export function OfflineNote({ session }: SessionProps): VNode {
  const shown = useHeldFor(BLIP_MS, !session.online);
  return (
    <div class="offline" role="status">
      {shown && (
        <p class="toast problem">
          <Icon name="warning" />
          {t('offline')}
        </p>
      )}
    </div>
  );
}

interface CommandProps extends SessionProps {
  readonly label: string;
  readonly command: Command;
}

/** A spectator reads the strip, and has no say. */
function CommandButton({ session, label, command }: CommandProps): VNode | null {
  if (session.you.seat === null) return null;
  return (
    <button type="button" class="button" onClick={() => tell(session, command)}>
      {label}
    </button>
  );
}

function namesOf({ seats }: TableInfo, which: readonly Seat[]): string {
  return listOf(which.map((seat) => isolate(seats[seat]?.name ?? '')));
}

function VoteStrip({ session }: SessionProps): VNode {
  const { table, you } = session;
  const { stopVotes, stopVotesNeeded, playOnVotes = [] } = table;
  const answer = (label: string, stop: boolean): VNode => (
    <CommandButton key={label} session={session} label={label} command={{ type: 'vote-stop', stop }} />
  );
  const isTimed = table.clock === null && !table.turnHours && table.pausedBy === null && playOnVotes.length === 0;
  return (
    <div class="strip vote">
      <p>
        {t('votes', { count: stopVotes.length, needed: stopVotesNeeded })}
        {isTimed && <span class="hint">{t('vote-clock')}</span>}
        {playOnVotes.length > 0 && (
          <span class="hint">{t('plays-on', { count: playOnVotes.length, names: namesOf(table, playOnVotes) })}</span>
        )}
      </p>
      <div class="row">
        {stopVotes.includes(you.seat ?? -1)
          ? answer(t('withdraw'), false)
          : [answer(t('agree'), true), answer(t('play-on'), false)]}
      </div>
    </div>
  );
}

/** A no sweeps the votes away, so the others are told why. */
function PlayOnStrip({ table, seats }: { readonly table: TableInfo; readonly seats: readonly Seat[] }): VNode | null {
  const [isRead, setRead] = useState(false);
  const isStale = useHeldFor(PLAY_ON_MS, true);
  if (isRead || isStale) return null;
  return (
    <div class="strip">
      <p>{t('plays-on', { count: seats.length, names: namesOf(table, seats) })}</p>
      <IconButton icon="close" label={pageWords('close')} onClick={() => setRead(true)} />
    </div>
  );
}

function Vote({ session }: SessionProps): VNode | null {
  const { table, you } = session;
  const { stopVotes, playOnVotes = [] } = table;
  // Whoever has said no is not asked again while that stands.
  if (playOnVotes.includes(you.seat ?? -1)) return null;
  if (stopVotes.length > 0) return <VoteStrip session={session} />;
  return playOnVotes.length > 0 ? <PlayOnStrip table={table} seats={playOnVotes} /> : null;
}

/** Whatever holds the match up or takes it out of the player's hands, each with its way out. */
export function Strips({ session, log }: SessionProps & { readonly log: LogProps }): VNode {
  const { table, you } = session;
  const { pausedBy, seats } = table;
  return (
    <div aria-live="polite">
      {pausedBy !== null && (
        <div class="strip">
          <p>
            {pausedBy === you.seat ? t('paused-by-you') : t('paused-by', { name: namesOf(table, [pausedBy]) })}
            {table.turnHours && <span class="hint">{slowWords('holiday-why')}</span>}
          </p>
          <CommandButton session={session} label={t('resume')} command={{ type: 'pause', paused: false }} />
        </div>
      )}
      {seats[you.seat ?? -1]?.standIn ? (
        <div class="strip">
          <p>{t('stand-in')}</p>
          <CommandButton session={session} label={t('back')} command={{ type: 'back' }} />
        </div>
      ) : (
        <StandInStrip session={session} log={log} />
      )}
      <HandOverStrips session={session} />
      <Vote session={session} />
      <GoLiveStrip session={session} />
      <WaitStrip session={session} />
    </div>
  );
}
