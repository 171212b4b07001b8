import type { Failure, MadeClaim } from '@foolsgold/protocol';
import { describeFailure } from '../failure.ts';
import type { GamePage, Scene } from '../game-page.ts';
import { t } from './words.ts';

/** A game and what is to be shown of it. */
export interface Showing {
  readonly page: GamePage;
  readonly scene: Scene;
}

export interface Sentence {
  /** The event's index in the scene. */
  readonly index: number;
  readonly text: string;
}

export function sentencesOf({ page, scene }: Showing, from = 0): Sentence[] {
  return scene.events.slice(from).flatMap((event, offset) => {
    const text = page.describeEvent(event, scene);
    return text === undefined ? [] : [{ index: from + offset, text }];
  });
}

export function claimSentence({ page, scene }: Showing, claim: MadeClaim): string {
  const said = t('claimed', { name: scene.players[claim.by]?.name ?? '', claim: page.describeClaim(claim, scene) });
  const reason = page.describeReason?.(claim, scene);
  return reason === undefined ? said : `${said} ${reason}`;
}

/** Why a move was not made, be it the rules' reason or the table's. */
export function refusalSentence({ page, scene }: Showing, failure: Failure): string {
  return page.describeRefusal(failure.code, failure.facts, scene) ?? describeFailure(failure);
}
