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
import { aiming, type BoardPartProps } from './context.ts';
import { Emblem, Face, Portrait, Spoken } from './Figures.tsx';

/** All about one adventurer. */
export function SeatSheet({
  context,
  seat,
  onClose,
}: BoardPartProps & { readonly seat: Seat; readonly onClose: () => void }): VNode {
  const { scene, shown, controls } = context;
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

/** In the fog of war, lets the player choose which card to announce the picked one as. */
export function BluffSheet({ context: { picker } }: BoardPartProps): VNode {
  return (
    <Sheet title={t('need.as')} onClose={() => picker.act({ type: 'cancel' })}>
      <div class="cv-spread">
        {picker.offer?.lit.map((target) => (
          <button key={target} type="button" {...aiming(picker, target)} onClick={() => picker.aim(target)}>
            <Spoken text={explainThing(valueOf(target)).title} />
            <Face card={valueOf(target)} />
          </button>
        ))}
      </div>
    </Sheet>
  );
}
