import type { VNode } from 'preact';
import { explained } from '../../../stage/explaining.ts';
import { standing } from '../scene.ts';
import { explainEvent, preyLine } from '../words/explanations.ts';
import { encounterName, encounterRule, textOf } from '../words/naming.ts';
import { progressOf } from '../words/prompt.ts';
import { t } from '../words/table-words.ts';
import type { BoardPartProps } from './context.ts';
import { Count, Emblem } from './Figures.tsx';

/** Where the party is, and the rules that hold here. */
export function Banner({ context: { scene, shown, explain } }: BoardPartProps): VNode {
  const { encounter, story } = shown;
  const event = encounter?.event ? explainEvent(encounter.event, encounter.relic) : undefined;
  const row = standing(shown);
  const bonus = encounter?.bonus ?? 0;
  return (
    <header class="cv-banner" data-picture-heading>
      <div class="cv-heading">
        <h2>
          {encounter ? encounterName(encounter) : story ? textOf(story.title) : t(scene.shared.ending ? 'end' : 'camp')}
        </h2>
        {bonus > 0 && (
          <span role="img" aria-label={t('bonus', { bonus })} data-tip={t('bonus', { bonus })}>
            <Count of="prestige">+{bonus}</Count>
          </span>
        )}
        <small>{progressOf(scene, shown)}</small>
      </div>
      <p>
        {encounter && encounterRule(encounter)} {row.length > 1 && <em>{preyLine(scene, row)}</em>}
      </p>
      {event && (
        <button
          type="button"
          class="cv-event"
          {...explained(event)}
          onClick={({ currentTarget }) => explain(event, currentTarget)}
        >
          <i>{[encounter?.event, encounter?.relic].map((id) => id && <Emblem key={id} id={id} />)}</i>
          <b>{event.title}</b>
          <span aria-hidden="true">{event.lines.join(' ')}</span>
        </button>
      )}
    </header>
  );
}
