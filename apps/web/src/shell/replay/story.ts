import { claimSentence } from '../frame/sentences.ts';
import type { GamePage } from '../game-page.ts';
import { eventsOf, type Eyes, sceneAt, type Timeline } from './timeline.ts';
import { t } from './words.ts';

export interface Chapter {
  /** The position that it leads to. */
  readonly position: number;
  readonly text: string;
  /** What was claimed right after it. */
  readonly claims: readonly string[];
  /** The number of its turn, from 1. The deal is in none. */
  readonly turn: number;
}

/** The whole match in sentences, as these eyes saw it. A move that nobody would mention has no chapter. */
export function storyOf(page: GamePage, timeline: Timeline, eyes: Eyes): Chapter[] {
  const scene = sceneAt(timeline, timeline.steps.length, eyes);
  function chapter(position: number, text: string): Chapter {
    const claims = timeline.claims.filter(({ after }) => after === position);
    const turn = timeline.turns.findLastIndex((start) => start < position) + 1;
    return { position, text, turn, claims: claims.map((claim) => claimSentence({ page, scene }, claim)) };
  }
  const chapters = timeline.steps.map((step, index) => {
    const told = eventsOf(step, eyes).flatMap((event) => page.describeEvent(event, scene) ?? []);
    return chapter(index + 1, step.seat === undefined ? t('stopped') : told.join(' '));
  });
  return [chapter(0, t('deal')), ...chapters.filter(({ text, claims }) => text !== '' || claims.length > 0)];
}
