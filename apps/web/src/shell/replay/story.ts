import { claimSentence } from '../frame/sentences.ts';
import type { GamePage } from '../game-page.ts';
import { eventsOf, type Eyes, sceneAt, type Timeline } from './timeline.ts';
import { t } from './words.ts';

export interface Chapter {
  /** The position that it leads to. */
  readonly position: number;
  readonly text: string;
}

/** The whole match in sentences, as these eyes saw it. A move that nobody would mention has no chapter. */
export function storyOf(page: GamePage, timeline: Timeline, eyes: Eyes): Chapter[] {
  const scene = sceneAt(timeline, timeline.steps.length, eyes);
  const chapters = timeline.steps.map((step, index) => {
    const position = index + 1;
    const told = eventsOf(step, eyes).flatMap((event) => page.describeEvent(event, scene) ?? []);
    const claimed = timeline.claims.filter(({ after }) => after === position);
    const sentences = [...told, ...claimed.map((claim) => claimSentence({ page, scene }, claim))];
    return { position, text: step.seat === undefined ? t('stopped') : sentences.join(' ') };
  });
  return [{ position: 0, text: t('deal') }, ...chapters.filter(({ text }) => text !== '')];
}
