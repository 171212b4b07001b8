import type { VNode } from 'preact';
import { figureOf } from '../scene.ts';
import { explainEvent } from '../words/explanations.ts';
import { newsOf } from '../words/news.ts';
import type { BoardPartProps } from './context.ts';
import { Count, Face, Portrait } from './Figures.tsx';

/** The last few things that happened. The log and the live region say the same. */
export function Headlines({ context: { scene, show }, most }: BoardPartProps & { readonly most: number }): VNode {
  return (
    <>
      {newsOf(scene, Math.min(show.told.value, scene.events.length))
        .slice(-most)
        .map(({ at, text, prestige }) => (
          <p key={at}>
            {text} {prestige !== 0 && <Count of="prestige">{prestige > 0 ? `+${prestige}` : prestige}</Count>}
          </p>
        ))}
    </>
  );
}

/** The actions that wait for an answer, or else the news. Until the first cards are set, also the event's rule. */
export function News({ context }: BoardPartProps): VNode {
  const { actions, encounter, prompt, stack } = context.shown;
  const isOpening = prompt?.type !== 'window' && stack.every(({ face }) => face === 'down');
  const event = encounter?.event && encounter.round <= 1 && isOpening && explainEvent(encounter.event, encounter.relic);
  return (
    <div class="cv-news" aria-hidden="true">
      <div class="cv-actions">
        {actions.map(({ seat, card, face }, index) => (
          <span key={index} data-face={face}>
            <Face card={card} />
            <Portrait figure={figureOf(context.shown, seat)} />
          </span>
        ))}
      </div>
      <div class="cv-lines">
        {event && (
          <p data-event>
            <b>{event.title}:</b> {event.lines.join(' ')}
          </p>
        )}
        {actions.length === 0 && <Headlines context={context} most={event ? 1 : encounter ? 2 : 5} />}
      </div>
    </div>
  );
}
