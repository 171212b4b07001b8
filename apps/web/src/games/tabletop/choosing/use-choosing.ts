import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Controls } from '../../../shell/game-page.ts';
import { playSound } from '../../../shell/sound.ts';
import { sounds } from '../sounds.ts';
import type { Choice, Chooser, Objection } from './choice.ts';
import { DOUBLE_TAP_MS } from './tap-guard.ts';

/** A decision in the making. */
export interface Choosing<Selection, Offer, Input, Place = never> {
  /** Nothing while the viewer has nothing to decide. */
  readonly offer: Offer | undefined;
  readonly selection: Selection;
  readonly objection: Objection<Place> | undefined;
  /** A move is on its way to the server, and every input is ignored. */
  readonly sending: boolean;
  /** The question has only just been put. A move that needs no preview is not taken yet: it was meant for the last. */
  readonly fresh: boolean;
  /** What was sent in this position came to nothing. */
  readonly failed: boolean;
  readonly act: (input: Input) => void;
  /** Says why a tap did nothing, and goes on with this selection. */
  readonly object: (objection: Objection<Place>, selection: Selection) => void;
  /** Makes a move for the player. */
  readonly send: (moves: readonly string[]) => void;
}

export interface Decision<Situation> {
  /** Names the decision. A selection means something only in the position in which it was made. */
  readonly position: string;
  /** Nothing while the viewer may not move. The offer is worked out again whenever this is another object. */
  readonly situation: Situation | undefined;
  readonly controls: Controls | null;
}

/** Whether `question` has been what it is for less than the time of a double tap. */
function useIsNew(question: string | undefined): boolean {
  const asking = useMemo(() => ({ question }), [question]);
  const [aged, setAged] = useState<typeof asking>();
  useEffect(() => {
    const timer = question === undefined ? undefined : setTimeout(() => setAged(asking), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [asking]);
  return aged !== asking;
}

/** Keeps the player's selection, and sends what is confirmed, once. */
export function useChoosing<Situation, Selection, Offer, Input, Place = never>(
  chooser: Chooser<Situation, Selection, Offer, Input, Place>,
  { position, situation, controls }: Decision<Situation>,
): Choosing<Selection, Offer, Input, Place> {
  const [kept, keep] = useState<Choice<Selection, Place> & { readonly position: string }>();
  const [failedAt, setFailedAt] = useState<string>();
  const sentAt = useRef<string>(undefined);
  const held = kept?.position === position ? kept : undefined;
  const selection = held?.selection ?? chooser.nothing;
  const sending = held?.send !== undefined;
  const offer = useMemo(() => situation && chooser.offerOf(situation, selection), [situation, selection]);
  const fresh = useIsNew(offer && !sending ? position : undefined) && selection === chooser.nothing;

  const send = async (moves: readonly string[]): Promise<void> => {
    if (!controls) return;
    sentAt.current = position;
    keep({ position, selection, send: moves });
    const answer = await controls.move(moves);
    if (sentAt.current === position) sentAt.current = undefined;
    keep((now) => (now?.position === position ? undefined : now));
    if (!answer.ok) setFailedAt(position);
  };
  const take = (choice: Choice<Selection, Place>): void => {
    if (sentAt.current === position) return;
    if (choice.send) return void send(choice.send);
    keep({ ...choice, position });
    if (choice.objection) playSound(sounds.refuse);
    else if (choice.selection !== selection) playSound(sounds.pick);
  };

  return {
    offer,
    selection,
    objection: held?.objection,
    sending,
    fresh,
    failed: failedAt === position,
    act(input) {
      const choice = situation && offer && chooser.choose(offer, input, situation, selection);
      if (choice && !(choice.send && fresh)) take(choice);
    },
    object: (objection, next) => take({ selection: next, objection }),
    send: (moves) => take({ selection, send: moves }),
  };
}
