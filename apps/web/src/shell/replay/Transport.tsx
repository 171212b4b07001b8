import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { roomy } from '../frame/layout.ts';
import { IconButton } from '../Icon.tsx';
import { type Eyes, type Timeline, turnAfter, turnBefore } from './timeline.ts';
import { t } from './words.ts';

interface TransportProps {
  readonly timeline: Timeline;
  readonly position: number;
  readonly playing: boolean;
  readonly caption: string;
  readonly onSeek: (position: number) => void;
  readonly onPlay: (playing: boolean) => void;
}

/** Left and right step by a move, or with Shift by a turn, unless the focus is on something that has a use for them. */
function useArrowKeys({ timeline, position, onSeek }: TransportProps): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const taken = event.target instanceof Element && event.target.closest('input, select, dialog, .frame-board');
      const target = {
        ArrowLeft: event.shiftKey ? turnBefore(timeline, position) : position - 1,
        ArrowRight: event.shiftKey ? turnAfter(timeline, position) : position + 1,
      }[event.key];
      if (target !== undefined && !taken && !event.defaultPrevented && !event.altKey && !event.metaKey) onSeek(target);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}

export function Transport(props: TransportProps): VNode {
  const { timeline, position, playing, caption, onSeek, onPlay } = props;
  const last = timeline.steps.length;
  useArrowKeys(props);
  return (
    <div class="transport">
      <p class={roomy.value ? 'visually-hidden' : 'transport-caption'} aria-live={playing ? 'off' : 'polite'}>
        {caption}
      </p>
      <div class="transport-buttons">
        <IconButton icon="first" label={t('turn-back')} onClick={() => onSeek(turnBefore(timeline, position))} />
        <IconButton icon="left" label={t('step-back')} onClick={() => onSeek(position - 1)} />
        <IconButton
          icon={playing ? 'pause' : 'play'}
          label={t(playing ? 'pause' : 'play')}
          onClick={() => onPlay(!playing)}
        />
        <IconButton icon="right" label={t('step-on')} onClick={() => onSeek(position + 1)} />
        <IconButton icon="last" label={t('turn-on')} onClick={() => onSeek(turnAfter(timeline, position))} />
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={position}
        aria-label={t('position')}
        aria-valuetext={t('move', { step: position, last })}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

interface EyesChoiceProps {
  readonly timeline: Timeline;
  readonly eyes: Eyes;
  readonly onChange: (eyes: Eyes) => void;
}

export function EyesChoice({ timeline, eyes, onChange }: EyesChoiceProps): VNode {
  const choices: { value: Eyes; label: string }[] = [
    { value: 'open', label: t('open') },
    { value: 'spectator', label: t('spectator') },
    ...timeline.players.map(({ name }, seat) => ({ value: seat, label: t('seat', { name }) })),
  ];
  return (
    <select
      class="field eyes"
      aria-label={t('eyes')}
      value={eyes}
      onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.value ?? 'open')}
    >
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
