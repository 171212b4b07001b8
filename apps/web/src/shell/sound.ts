import { withAudio } from './audio.ts';

/** One note or one burst of noise. It starts sharply and dies away. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** The pitch; for noise, the middle of the band that is heard. */
  readonly hertz: number;
  /** Where the pitch has slid to by the end. */
  readonly slideTo?: number;
  /** Seconds after the sound begins. */
  readonly at?: number;
  readonly seconds: number;
  /** From 0 to 1; 0.2 unless given. */
  readonly volume?: number;
}

export type Recipe = readonly Voice[];

const SILENT = 0.0001;
const ATTACK_SECONDS = 0.008;

let noise: AudioBuffer | undefined;

// Browsers allow sound only once a tap or a key has woken it. The tap that led here may have come before this file.
let allowed = typeof navigator === 'object' && navigator.userActivation?.hasBeenActive;
for (const gesture of ['click', 'keyup']) {
  globalThis.addEventListener?.(gesture, () => {
    allowed = true;
    withAudio();
  });
}

function sourceOf(audio: AudioContext, { wave }: Voice): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    const samples = noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const band = new BiquadFilterNode(audio, { type: 'bandpass' });
  return [source, source.connect(band), band.frequency];
}

function playVoice(audio: AudioContext, voice: Voice): void {
  const start = audio.currentTime + (voice.at ?? 0);
  const end = start + voice.seconds;
  const [source, output, pitch] = sourceOf(audio, voice);
  pitch.setValueAtTime(voice.hertz, start);
  if (voice.slideTo) pitch.exponentialRampToValueAtTime(voice.slideTo, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(SILENT, start)
    .exponentialRampToValueAtTime(voice.volume ?? 0.2, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENT, end);
  output.connect(envelope).connect(audio.destination);
  source.addEventListener('ended', () => envelope.disconnect());
  source.start(start);
  source.stop(end);
}

/** Does nothing when muted, or before the first tap. */
export function playSound(recipe: Recipe): void {
  if (allowed) withAudio((audio) => recipe.forEach((voice) => playVoice(audio, voice)));
}
