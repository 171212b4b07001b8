import type { TableInfo } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isolate } from '../bidi.ts';
import { IconButton } from '../Icon.tsx';
import { t as pageWords } from '../page-words.ts';
import { isHost, type SessionProps, tell } from '../table/session.ts';
import { showToast } from '../toasts.ts';
import { listOf } from '../words.ts';
import { formatDue, isEveryoneHere, playsSlowly } from './hours.ts';
import { NextTable } from './NextTable.tsx';
import { StandingSheet } from './StandingSheet.tsx';
import { t } from './words.ts';
import './slow.css';

/** Nobody should miss that a turn has shrunk from a day to a minute. */
export function useHoursNews({ turnHours, phase }: TableInfo): void {
  const isSlow = Boolean(turnHours);
  const before = useRef(isSlow);
  useEffect(() => {
    if (isSlow !== before.current && phase === 'playing') showToast(t(isSlow ? 'went-slow' : 'went-live'), 'news');
    before.current = isSlow;
  }, [isSlow]);
}

/** Offers the host to go live, each time that everyone has come together. */
export function GoLiveStrip({ session }: SessionProps): VNode | null {
  const { table } = session;
  const [isWavedOff, setWavedOff] = useState(false);
  const company = table.seats.filter(({ bot, present }) => bot === null && present).length;
  const isPossible = Boolean(table.turnHours) && table.pausedBy === null && company > 1 && isEveryoneHere(table);
  useEffect(() => setWavedOff(false), [isPossible]);
  if (!isPossible || !isHost(session) || isWavedOff) return null;
  return (
    <div class="strip">
      <p>{t('all-here')}</p>
      <button
        type="button"
        class="button"
        onClick={() => tell(session, { type: 'choose', choices: { turnHours: null } })}
      >
        {t('go-live')}
      </button>
      <IconButton icon="close" label={pageWords('close')} onClick={() => setWavedOff(true)} />
    </div>
  );
}

/** While a slow table waits for other people: for whom and how long, and what there is to do meanwhile. */
export function WaitStrip({ session }: SessionProps): VNode | null {
  const { table, match, you } = session;
  const [isOpen, setOpen] = useState(false);
  if (!match?.deadline || !playsSlowly(session) || match.waiting.includes(you.seat ?? -1)) return null;
  const people = table.seats.filter(({ bot, standIn }, seat) => match.waiting.includes(seat) && !bot && !standIn);
  if (people.length === 0) return null;
  const names = listOf(people.map(({ name }) => isolate(name)));
  const isUnanswered = table.questions?.length !== 0 && Object.keys(you.standing ?? {}).length === 0;
  return (
    <div class="strip vote waits">
      <p>{t('waits', { count: people.length, names, time: formatDue(match.deadline.at) })}</p>
      <div class="row">
        {isUnanswered && (
          <button type="button" class="button" onClick={() => setOpen(true)}>
            {t('standing')}
          </button>
        )}
        <NextTable code={table.code} />
      </div>
      {isOpen && <StandingSheet session={session} onClose={() => setOpen(false)} />}
    </div>
  );
}
