import type { MatchInfo } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatDue } from './hours.ts';
import { t } from './words.ts';

const MINUTE_MS = 60_000;

function describeLeft(minutes: number): string {
  if (minutes < 60) return t('minutes', { count: minutes });
  const hours = Math.round(minutes / 60);
  return hours < 48 ? t('hours', { count: hours }) : t('days', { count: Math.round(hours / 24) });
}

interface SlowClockProps {
  readonly deadline: NonNullable<MatchInfo['deadline']>;
  readonly mine: boolean;
}

/** The time that is left of a slow turn, in its largest unit. It is redrawn once a minute. */
export function SlowClock({ deadline: { at, ms }, mine }: SlowClockProps): VNode {
  const [, redraw] = useState(0);
  const left = Math.min(ms, Math.max(0, at - Date.now()));
  useLayoutEffect(() => {
    const timer = left > 0 ? setTimeout(() => redraw(Date.now()), left % MINUTE_MS || MINUTE_MS) : undefined;
    return () => clearTimeout(timer);
  });
  const due = t('due', { time: formatDue(at) });
  return (
    <div class={`clock slow-clock ${mine ? 'mine' : ''}`} style={{ '--left': left / ms }} title={due}>
      <span role="timer" aria-label={due}>
        {describeLeft(Math.ceil(left / MINUTE_MS))}
      </span>
    </div>
  );
}
