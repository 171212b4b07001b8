import type { Choices } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { Choice } from '../Choice.tsx';
import { playersFor } from '../lobby/NextDeal.tsx';
import { isRatedInPlay } from '../rated/AtTable.tsx';
import { isHost, type SessionProps, tell } from '../table/session.ts';
import { describeHours, isEveryoneHere } from './hours.ts';
import { t } from './words.ts';
import './slow.css';

const OFFERED_HOURS = [4, 12, 24, 72, 168];
const USUAL_HOURS = 24;

function DealAtChoice({ session }: SessionProps): VNode | null {
  const { min, max } = playersFor(session);
  const least = Math.max(2, min);
  if (least >= max) return null;
  // A number that has been reached would deal at the next arrival, and not as it says.
  const counts = Array.from({ length: max - least + 1 }, (_, more) => least + more);
  const value = Math.max(least, Math.min(max, session.table.dealAt ?? max));
  const offered = counts.filter((count) => count > session.table.seats.length || count === value);
  return (
    <Choice
      label={t('deal-at')}
      value={value}
      options={offered.map((count) => ({ value: count, label: String(count) }))}
      onChange={isHost(session) ? (dealAt) => tell(session, { type: 'choose', choices: { dealAt } }) : null}
    />
  );
}

/** Live or over days, and for a slow table how long a turn is. */
export function HoursChoice({ session }: SessionProps): VNode {
  const { table } = session;
  const { turnHours, slowAgain, liveOnly, phase } = table;
  const choose = (choices: Partial<Choices>): void => tell(session, { type: 'choose', choices });
  const mustStaySlow = Boolean(turnHours) && phase === 'playing' && !isEveryoneHere(table);
  const mustStayLive = isRatedInPlay(table) && !turnHours && !slowAgain;
  const setSlow = (isSlow: boolean): void => choose({ turnHours: isSlow ? (slowAgain ?? USUAL_HOURS) : null });
  const why = liveOnly ? 'live-only' : mustStaySlow ? 'needs-all' : turnHours ? 'slow-why' : slowAgain && 'gone-live';
  return (
    <>
      <div class="slow-mode">
        <Choice
          label={t('mode')}
          value={Boolean(turnHours)}
          options={[
            { value: false, label: t('live') },
            { value: true, label: t('slow') },
          ]}
          onChange={isHost(session) && !liveOnly && !mustStaySlow && !mustStayLive ? setSlow : null}
        />
        {why && <p class="hint">{t(why)}</p>}
      </div>
      {turnHours && (
        <Choice
          label={t('turn-time')}
          value={turnHours}
          options={[...new Set([...OFFERED_HOURS, turnHours])]
            .sort((a, b) => a - b)
            .map((value) => ({ value, label: describeHours(value) }))}
          onChange={isHost(session) && !isRatedInPlay(table) ? (hours) => choose({ turnHours: hours }) : null}
        />
      )}
      {turnHours && phase === 'lobby' && <DealAtChoice session={session} />}
    </>
  );
}
