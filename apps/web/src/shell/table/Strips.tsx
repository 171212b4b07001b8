import type { Command } from '@foolsgold/protocol';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate } from '../bidi.ts';
import { useHeldFor } from '../frame/pacing.ts';
import { Icon, IconButton } from '../Icon.tsx';
import { type SessionProps, tell } from './session.ts';
import { t } from './words.ts';

/** A blip that mends itself faster than this is not worth an alarm. */
const BLIP_MS = 600;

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

interface StripProps extends SessionProps {
  readonly text: string;
  readonly action: string;
  readonly command: Command;
  readonly children?: ComponentChildren;
}

function Strip({ session, text, action, command, children }: StripProps): VNode {
  return (
    <div class="strip">
      <p>{text}</p>
      {session.you.seat !== null && (
        <button type="button" class="button" onClick={() => tell(session, command)}>
          {action}
        </button>
      )}
      {children}
    </div>
  );
}

function VoteStrip({ session }: SessionProps): VNode | null {
  const { stopVotes, stopVotesNeeded } = session.table;
  // One player's vote must not cost everyone else a row for the rest of the match. Another vote brings it back.
  const [hiddenAt, setHiddenAt] = useState(0);
  if (stopVotes.length <= hiddenAt) return null;
  const voted = stopVotes.includes(session.you.seat ?? -1);
  return (
    <Strip
      session={session}
      text={t('votes', { count: stopVotes.length, needed: stopVotesNeeded })}
      action={t(voted ? 'withdraw' : 'agree')}
      command={{ type: 'vote-stop', stop: !voted }}
    >
      <IconButton icon="close" label={t('hide-vote')} onClick={() => setHiddenAt(stopVotes.length)} />
    </Strip>
  );
}

/** Whatever holds the match up or takes it out of the player's hands, each with its way out. */
export function Strips({ session }: SessionProps): VNode {
  const { table, you } = session;
  const { pausedBy, seats } = table;
  const pauser = isolate(seats[pausedBy ?? -1]?.name ?? '');
  return (
    <div aria-live="polite">
      {pausedBy !== null && (
        <Strip
          session={session}
          text={pausedBy === you.seat ? t('paused-by-you') : t('paused-by', { name: pauser })}
          action={t('resume')}
          command={{ type: 'pause', paused: false }}
        />
      )}
      {seats[you.seat ?? -1]?.standIn && (
        <Strip session={session} text={t('stand-in')} action={t('back')} command={{ type: 'back' }} />
      )}
      {table.stopVotes.length > 0 && <VoteStrip session={session} />}
    </div>
  );
}
