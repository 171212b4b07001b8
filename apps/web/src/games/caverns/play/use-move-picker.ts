import { isRefusal, type View } from '@foolsgold/rules';
import { type Caverns, caverns, type Move, type Shared } from '@foolsgold/rules/caverns';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Controls } from '../../../shell/game-page.ts';
import { type Choosing, useChoosing } from '../../tabletop/choosing/use-choosing.ts';
import type { HallScene } from '../scene.ts';
import { CHOOSER, type Input } from './choosing.ts';
import { aimedAt, type Offer, type Selection, type Target } from './offer.ts';

/** The wait before the page passes for its player: long enough to see what could have been answered. */
const IDLE_PASS_MS = 700;

/** The move that the player is putting together, and the ways to change or send it. */
export interface MovePicker extends Choosing<Selection, Offer, Input> {
  /** Aims at a target. Returns false if it cannot be aimed at now. */
  readonly aim: (target: Target) => boolean;
}

/** A key for the current decision. It stays the same when others move, or when someone asks for more time. */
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
 * Whether the page may pass automatically for a player who can do nothing else. It does so only against bots, which
 * are not told who passes when. To other people, a quick pass would give away that the hand has no card to play.
 */
export function isIdle({ players, seat, shared }: HallScene, moves: readonly Move[]): boolean {
  const alone = players.every(({ bot }, other) => bot || other === seat);
  return alone && shared.prompt?.type === 'window' && moves.every(({ type }) => type === 'pass' || type === 'hold');
}

/** `controls` is `null` until the viewer may move. */
export function useMovePicker(
  scene: HallScene,
  controls: Controls | null,
  lesson: readonly string[] | null,
): MovePicker {
  const { seat, shared, own } = scene;
  const position = `${scene.id} ${decisionOf(shared)} ${own?.hand.join()}`;
  const moment = `${position} ${shared.step} ${scene.waiting.includes(seat ?? -1)}`;
  const live = controls !== null;
  const situation = useMemo(() => {
    const view = live && seat !== null && own ? { seat, shared, own } : undefined;
    return view && { view, moves: movesOf(view, lesson) };
  }, [live, seat, shared, own, lesson]);
  const held = useChoosing(CHOOSER, { position, situation, controls });
  const { offer, selection, sending } = held;

  const idle = offer !== undefined && !lesson && !sending && isIdle(scene, offer.moves);
  useEffect(() => {
    const timer = idle ? setTimeout(() => held.send(['pass']), IDLE_PASS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [idle, moment]);

  // Touching any card extends the answer window, even one that cannot be played, so the extension reveals no hand.
  const heldAt = useRef<string>(undefined);
  const act = (input: Input): void => {
    held.act(input);
    const holds = ['hold', 'pick', 'challenge', 'shield'].includes(input.type);
    if (!holds || sending || heldAt.current === moment || !offer?.moves.some(({ type }) => type === 'hold')) return;
    heldAt.current = moment;
    void controls?.move(['hold']);
  };

  return {
    ...held,
    act,
    aim(target) {
      const isTarget = situation && offer && aimedAt(situation.view, offer, selection, target);
      if (isTarget) act({ type: 'aim', target });
      return isTarget !== undefined;
    },
  };
}
