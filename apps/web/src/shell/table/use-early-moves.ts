import type { MatchInfo } from '@foolsgold/protocol';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Controls, GamePage, Scene } from '../game-page.ts';
import { showToast } from '../toasts.ts';
import { foresee } from './foresee.ts';
import { t } from './words.ts';

interface Sitting {
  readonly page: GamePage;
  readonly match: MatchInfo;
  /** What the board shows while no move is on its way. */
  readonly scene: Scene | null;
  readonly online: boolean;
}

/** The scene with what is sure of these moves, if anything is. */
function sceneWith({ page: { rules, foresight }, match, scene }: Sitting, moves: readonly string[]): Scene | undefined {
  // A mod's code, or the rules of an earlier version, could make any event depend on a secret.
  const areKnownRules = match.version === rules.version && (match.mods ?? []).every(({ kind }) => kind === 'data');
  if (!foresight || !areKnownRules || !scene || scene.seat === null) return undefined;
  try {
    const foreseen = foresee(rules, foresight, { ...scene, seat: scene.seat }, moves);
    return foreseen.early.length > 0 ? { ...scene, ...foreseen } : undefined;
  } catch (error) {
    // The move has been sent, and will be shown when it is answered.
    reportError(error);
    return undefined;
  }
}

/**
 * Shows a move before the server has answered it. Until then the board keeps the scene in which the move was made,
 * with the events that are sure to follow. Returns the scene for the board, and the controls to make moves with.
 */
export function useEarlyMoves(sitting: Sitting, controls: Controls): [Scene | null, Controls] {
  const [ahead, setAhead] = useState<Scene>();
  const latest = useRef(sitting);
  latest.current = sitting;

  useLayoutEffect(() => {
    if (sitting.online || !ahead) return;
    setAhead(undefined);
    showToast(t('move-unconfirmed'));
  }, [sitting.online, ahead]);

  const showing = useMemo((): Controls => {
    let unanswered = 0;
    return {
      ...controls,
      move(moves) {
        const answer = controls.move(moves);
        // The caller awaits this same promise, so one render both ends the wait and learns of a refusal.
        void answer.then(() => {
          unanswered -= 1;
          setAhead(undefined);
        });
        // A move that follows an unanswered one is made in a position that the page does not have yet.
        unanswered += 1;
        if (unanswered === 1) setAhead(sceneWith(latest.current, moves));
        return answer;
      },
    };
  }, [controls]);
  return [ahead ?? sitting.scene, showing];
}
