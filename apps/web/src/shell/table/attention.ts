import { signal, type Signal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useHeldFor } from '../frame/pacing.ts';
import { vibrating } from '../frame/Settings.tsx';
import type { Scene } from '../game-page.ts';
import { playSound, type Recipe } from '../sound.ts';

const CHIME: Recipe = [
  { wave: 'sine', hertz: 784, seconds: 0.5, volume: 0.16 },
  { wave: 'sine', hertz: 1175, at: 0.12, seconds: 0.8, volume: 0.14 },
  { wave: 'sine', hertz: 2350, at: 0.12, seconds: 0.3, volume: 0.03 },
];
const KNOCK: Recipe = [{ wave: 'triangle', hertz: 330, slideTo: 520, seconds: 0.14, volume: 0.14 }];
const BUZZ_MS = [60, 60, 60];
const BOARD_STILL_MS = 120;

export const hidden: Signal<boolean> = signal(document.hidden);
document.addEventListener('visibilitychange', () => (hidden.value = document.hidden));

/** Rings once a turn, when the board has caught up. A hidden tab animates nothing, so there it rings at once. */
export function useTurnBell(myTurn: boolean, busy: boolean): void {
  const due = useHeldFor(BOARD_STILL_MS, myTurn && (!busy || hidden.value));
  const rung = useRef(false);
  useEffect(() => {
    if (!myTurn) rung.current = false;
    if (!due || rung.current) return;
    rung.current = true;
    playSound(CHIME);
    // Before the first tap, a browser refuses with an error in the console.
    if (vibrating.peek() && 'vibrate' in navigator && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate(BUZZ_MS);
    }
  }, [myTurn, due]);
}

/** Sounds when `count` rises: someone has sat down, or spoken. */
export function useKnock(count: number): void {
  const before = useRef(count);
  useEffect(() => {
    if (count > before.current) playSound(KNOCK);
    before.current = count;
  }, [count]);
}

/** For each claim that was heard as it was made, how many events came before it. The table does not say. */
export function useClaimPlaces({ id, events, claims }: Scene, online: boolean): readonly (number | undefined)[] {
  const known = useRef({ id, online: false, places: [] as readonly (number | undefined)[] });
  const before = known.current;
  const old = before.id === id ? before.places : [];
  const now = before.online ? events.length : undefined;
  const places = claims.length > old.length ? claims.map((_, index) => (index < old.length ? old[index] : now)) : old;
  known.current = { id, online, places };
  return places;
}

/**
 * The first event that came while the player was in another tab or cut off, and a way to mark it as read.
 * `readUpTo` is how far a slow table says they had got when they came back.
 */
export function useMissed({ id, events }: Scene, online: boolean, readUpTo?: number): [number | undefined, () => void] {
  const [missed, setMissed] = useState<{ id: string; from: number }>();
  const looking = online && !hidden.value;
  const before = useRef({ id, count: events.length, looking });
  useEffect(() => {
    const { count, ...then } = before.current;
    before.current = { id, count: events.length, looking };
    if (then.id !== id || events.length <= count || (then.looking && looking)) return;
    setMissed((old) => (old?.id === id ? old : { id, from: count }));
  }, [id, events.length, looking]);
  useEffect(() => {
    if (readUpTo !== undefined && readUpTo < events.length) setMissed({ id, from: readUpTo });
  }, [readUpTo]);
  return [missed?.id === id ? missed.from : undefined, () => setMissed(undefined)];
}
