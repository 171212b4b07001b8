import type { MatchInfo } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playSound, type Recipe } from '../sound.ts';
import { t } from './words.ts';

const SHORT_SECONDS = 10;
const TICKING_SECONDS = 5;
const TICK: Recipe = [{ wave: 'triangle', hertz: 1400, slideTo: 900, seconds: 0.05, volume: 0.12 }];

interface ClockProps {
  readonly deadline: NonNullable<MatchInfo['deadline']>;
  readonly mine: boolean;
}

/** Redrawn by a timer once a second. Its effects are layout effects, as the others would each ask for a frame. */
export function Clock({ deadline: { at, ms }, mine }: ClockProps): VNode {
  const [, redraw] = useState(0);
  const left = Math.min(ms, Math.max(0, at - Date.now()));
  const seconds = Math.ceil(left / 1000);
  const short = seconds <= SHORT_SECONDS;

  useLayoutEffect(() => {
    const timer = left > 0 ? setTimeout(() => redraw(Date.now()), left % 1000 || 1000) : undefined;
    return () => clearTimeout(timer);
  });
  useLayoutEffect(() => {
    if (mine && seconds > 0 && seconds <= TICKING_SECONDS) playSound(TICK);
  }, [seconds, mine]);

  return (
    <div class={`clock ${mine ? 'mine' : ''} ${short ? 'short' : ''}`} style={{ '--left': left / ms }}>
      <span role="timer" aria-label={t('time-left', { seconds })}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </span>
      <span class="visually-hidden" role="status">
        {mine && short && t('time-short')}
      </span>
    </div>
  );
}
