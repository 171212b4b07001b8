import { signal } from '@preact/signals';
import type { GameReview } from '../../game-page.ts';
import { sceneAt } from '../timeline.ts';
import { Analysis } from './analysis.ts';
import type { Review } from './context.ts';
import { Panel } from './Panel.tsx';
import type { OpenReview, Reviewed } from './remote.ts';
import { Strip } from './Strip.tsx';
import './review.css';

export function openReview(reviewed: Reviewed, game: GameReview, leaving: AbortSignal): OpenReview {
  const { timeline, record, own } = reviewed;
  const review: Review = {
    ...reviewed,
    game,
    analysis: new Analysis(record, leaving),
    final: sceneAt(timeline, timeline.steps.length, 'open'),
    judged: signal(own !== undefined && own < record.seats ? own : undefined),
  };
  return {
    Panel: (props) => <Panel review={review} {...props} />,
    Strip: (props) => <Strip review={review} {...props} />,
  };
}
