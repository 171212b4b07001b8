import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import { Sheet } from '../../../shell/Sheet.tsx';
import { Glossary } from '../../tabletop/HelpParts.tsx';
import { MarkChoice } from '../../tabletop/MarkChoice.tsx';
import { valueOf } from '../play/offer.ts';
import { figureOf } from '../scene.ts';
import { explainSeat, explainThing } from '../words/explanations.ts';
import { ruleOf, thingName } from '../words/naming.ts';
import { t } from '../words/table-words.ts';
import { Emblem, Face, Portrait, Spoken } from './Figures.tsx';
import { aiming, type TableProps } from './table.ts';

/** All about one adventurer. */
export function SeatSheet({
  table,
  seat,
  onClose,
}: TableProps & { readonly seat: Seat; readonly onClose: () => void }): VNode {
  const { scene, shown, controls } = table;
  const { title, lines } = explainSeat(scene, shown, seat);
  const { effects = [], items = [] } = shown.heroes[seat] ?? {};
  const things = [...new Set([...effects.map(({ id }) => id), ...items])];
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="stack">
        <div class="cv-about">
          <Portrait figure={figureOf(shown, seat)} />
          <p>{lines.join(' ')}</p>
        </div>
        <Glossary
          entries={things.map((id) => ({ picture: <Emblem id={id} />, name: thingName(id), text: ruleOf(id) ?? '' }))}
        />
        <MarkChoice scene={scene} controls={controls} seat={seat} />
      </div>
    </Sheet>
  );
}

/** In the fog: the cards that the one in hand could pass for. */
export function BluffSheet({ table: { play } }: TableProps): VNode {
  return (
    <Sheet title={t('need.as')} onClose={() => play.act({ type: 'cancel' })}>
      <div class="cv-spread">
        {play.offer?.lit.map((target) => (
          <button key={target} type="button" {...aiming(play, target)} onClick={() => play.aim(target)}>
            <Spoken text={explainThing(valueOf(target)).title} />
            <Face card={valueOf(target)} />
          </button>
        ))}
      </div>
    </Sheet>
  );
}
