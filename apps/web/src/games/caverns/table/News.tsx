import type { Event } from '@foolsgold/rules/caverns';
import type { VNode } from 'preact';
import { figureOf } from '../scene.ts';
import { describeEvent } from '../words/story.ts';
import { Face, Portrait } from './Figures.tsx';
import type { TableProps } from './table.ts';

/** What the picture alone would not make plain. */
const NOTABLE: ReadonlySet<Event['type']> = new Set([
  'event',
  'slain',
  'prestige',
  'cancelled',
  'used',
  'shielded',
  'challenged',
  'died',
  'revived',
  'exchanged',
  'stirred',
  'chose',
  'voted',
  'treasure',
  'tied',
]);
const LOOK_BACK = 60;

function isNotable(event: Event): boolean {
  return NOTABLE.has(event.type) || (event.type === 'item' && event.from !== null);
}

/** The actions that wait for an answer, or else what has lately happened. The log and the live region say the same. */
export function News({ table: { scene, shown, show } }: TableProps): VNode {
  const told = Math.min(show.told.value, scene.events.length);
  const from = Math.max(0, told - LOOK_BACK);
  const recent = scene.events.slice(from, told);
  const stale = recent.findLastIndex(({ type }) => type === 'revealed' || type === 'encountered');
  const lines = recent.flatMap((event, index) => {
    const text = index > stale && isNotable(event) && describeEvent(event, scene);
    return text ? [<p key={from + index}>{text}</p>] : [];
  });
  return (
    <div class="cv-news" aria-hidden="true">
      <div class="cv-actions">
        {shown.actions.map(({ seat, card, face }, index) => (
          <span key={index} data-face={face}>
            <Face card={card} />
            <Portrait figure={figureOf(shown, seat)} />
          </span>
        ))}
      </div>
      {shown.actions.length === 0 && lines.slice(shown.encounter ? -2 : -4)}
    </div>
  );
}
