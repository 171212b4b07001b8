import { isRefusal, type View } from '@foolsgold/rules';
import { type Caverns, caverns, type Move, type Shared } from '@foolsgold/rules/caverns';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Controls } from '../../../shell/game-page.ts';
import { playSound } from '../../../shell/sound.ts';
import { sounds } from '../hall/sounds.ts';
import type { HallScene } from '../scene.ts';
import { aimedAt, NOTHING, type Offer, offerOf, picked, type Selection, type Source, type Target } from './offer.ts';

/** Long enough to see what the window is about, and to reach for an item. */
const IDLE_PASS_MS = 700;

export interface Play {
  /** Missing while the viewer has nothing to decide. */
  readonly offer: Offer | undefined;
  readonly selection: Selection;
  readonly sending: boolean;
  readonly pick: (source: Source) => void;
  /** Says whether the target could be aimed at. */
  readonly aim: (target: Target) => boolean;
  /** Buys the table time, if a window is open. Reading any card does so, and so it tells nothing of a hand. */
  readonly hold: () => void;
  readonly bluff: () => void;
  readonly cancel: () => void;
  readonly send: (...moves: Move[]) => void;
}

/** Names a decision. Other players' moves and a held window leave it as it is. */
function decisionOf({ number, encounter, prompt, actions, story }: Shared): string {
  const about = prompt?.type === 'window' ? prompt.moment : prompt;
  return JSON.stringify([number, encounter?.round, about, actions.length, story?.page?.title.en]);
}

function movesOf(view: View<Caverns>, lesson: readonly string[] | null): Move[] {
  const moves = caverns.moves(view);
  if (!lesson) return moves;
  const next = view.shared.prompt?.type === 'camp' ? lesson : lesson.slice(0, 1);
  const taught = next.map((text) => caverns.parseMove(text)).map((move) => !isRefusal(move) && caverns.makeMove(move));
  return moves.filter((move) => taught.includes(caverns.makeMove(move)));
}

/**
 * Whether the page may pass for its player. Among people it never does, because a quick pass would tell them of an
 * empty hand. Bots are not told who passes when.
 */
export function isIdle({ players, seat, shared }: HallScene, moves: readonly Move[]): boolean {
  const threatened = shared.strikes.some(({ victim }) => victim === seat);
  const idle = threatened ? ['pass', 'hold'] : ['pass', 'hold', 'use'];
  const alone = players.every(({ bot }, other) => bot || other === seat);
  return alone && shared.prompt?.type === 'window' && moves.every(({ type }) => idle.includes(type));
}

export function usePlay(scene: HallScene, controls: Controls | null, lesson: readonly string[] | null): Play {
  const { seat, shared, own } = scene;
  const decision = `${scene.id} ${decisionOf(shared)} ${own?.hand.join()}`;
  const moment = `${decision} ${shared.step} ${scene.waiting.includes(seat ?? -1)}`;
  const [kept, keep] = useState({ decision, selection: NOTHING });
  const [sending, setSending] = useState(false);
  const heldAt = useRef<string>(undefined);
  const selection = kept.decision === decision ? kept.selection : NOTHING;
  const view = useMemo(() => (seat === null || !own ? undefined : { seat, shared, own }), [seat, shared, own]);
  const live = controls !== null;
  const moves = useMemo(() => (view && live ? movesOf(view, lesson) : []), [view, live, lesson]);
  const offer = useMemo(
    () => (view && moves.length > 0 ? offerOf(view, moves, selection) : undefined),
    [moves, selection],
  );

  const select = (next: Selection): void => {
    keep({ decision, selection: next });
    playSound(sounds.pick);
  };
  const send = async (chosen: readonly Move[]): Promise<void> => {
    if (!controls || sending) return;
    setSending(true);
    await controls.move(chosen.map((move) => caverns.makeMove(move)));
    keep({ decision: '', selection: NOTHING });
    setSending(false);
  };
  const hold = (): void => {
    if (heldAt.current === moment || !moves.some(({ type }) => type === 'hold')) return;
    heldAt.current = moment;
    void controls?.move(['hold']);
  };

  const idle = offer !== undefined && !lesson && !selection.source && !sending && isIdle(scene, moves);
  useEffect(() => {
    const timer = idle ? setTimeout(() => void send([{ type: 'pass' }]), IDLE_PASS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [idle, moment]);

  return {
    offer,
    selection,
    sending,
    pick(source) {
      if (!offer) return;
      select(picked(offer, selection, source));
      hold();
    },
    aim(target) {
      const next = view && offer && aimedAt(view, offer, selection, target);
      if (next) select(next);
      return next !== undefined;
    },
    hold,
    bluff: () => select({ ...selection, targets: [], bluffing: true }),
    cancel: () => select({ ...NOTHING, discards: selection.source ? selection.discards : [] }),
    send: (...chosen) => void send(chosen),
  };
}
