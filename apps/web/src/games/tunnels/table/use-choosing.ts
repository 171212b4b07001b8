import type { Refusal } from '@foolsgold/rules';
import { useRef, useState } from 'preact/hooks';
import type { Controls } from '../../../shell/game-page.ts';
import { playSound } from '../../../shell/sound.ts';
import { sounds } from '../../tabletop/sounds.ts';
import type { Choice, Picking } from './input.ts';

/** Why the last tap did nothing. */
export interface Objection<Place> {
  readonly refusal: Refusal;
  readonly place: Place | undefined;
}

interface Held<Selection, Place> {
  readonly position: string;
  readonly selection: Selection;
  readonly objection?: Objection<Place>;
  /** A confirmed move is on its way to the server. */
  readonly sending?: boolean;
}

export interface Choosing<Selection, Place> extends Held<Selection, Place> {
  /** What was sent in this position came to nothing. */
  readonly failed: boolean;
  readonly send: (moves: readonly string[]) => void;
  readonly take: (choice: Choice<Selection>) => void;
  readonly object: (objection: Objection<Place>) => void;
}

/** Keeps a selection, which means something only in the `position` in which it was made, and sends a move once. */
export function useChoosing<Selection extends Picking, Place>(
  position: string,
  controls: Controls | null,
  nothing: Selection,
): Choosing<Selection, Place> {
  const [kept, keep] = useState<Held<Selection, Place>>();
  const [failedAt, setFailedAt] = useState<string>();
  const sentAt = useRef<string>(undefined);
  const held = kept?.position === position ? kept : { position, selection: nothing };

  const send = async (moves: readonly string[]): Promise<void> => {
    if (!controls || sentAt.current === position) return;
    sentAt.current = position;
    const answer = await controls.move(moves);
    if (sentAt.current === position) sentAt.current = undefined;
    keep((now) => (now?.position === position ? undefined : now));
    if (!answer.ok) setFailedAt(position);
  };

  return {
    ...held,
    failed: failedAt === position,
    send: (moves) => void send(moves),
    take({ selection, send: moves }) {
      keep({ position, selection, sending: moves !== undefined });
      if (moves) void send(moves);
      else if (selection.aim !== held.selection.aim || selection.picked !== held.selection.picked)
        playSound(sounds.pick);
    },
    object(objection) {
      keep({ position, selection: { ...held.selection, aim: null }, objection });
      playSound(sounds.refuse);
    },
  };
}
