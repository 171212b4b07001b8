import { muted } from './preferences.ts';

const REST_AFTER_MS = 8000;

let context: AudioContext | undefined;
let restTimer: ReturnType<typeof setTimeout> | undefined;

/** A running context keeps the device's audio awake, so it is put to rest between sounds. */
function wake(audio: AudioContext): void {
  audio.resume().catch(() => undefined);
  clearTimeout(restTimer);
  restTimer = setTimeout(() => void audio.suspend().catch(() => undefined), REST_AFTER_MS);
}

/** A device may have no audio, or lose it. */
export function withAudio(use?: (audio: AudioContext) => void): void {
  if (muted.peek()) return;
  try {
    context ??= new AudioContext();
    wake(context);
    use?.(context);
  } catch {
    // The game goes on in silence.
  }
}
