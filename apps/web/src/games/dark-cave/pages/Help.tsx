import type { Role } from '@foolsgold/rules/dark-cave';
import type { ComponentChildren, VNode } from 'preact';
import { Picture } from '../../../stage/Picture.tsx';
import { modPartsOf } from '../../tabletop/added.ts';
import { type Entry, Glossary, Topic } from '../../tabletop/HelpParts.tsx';
import { goalBackArt, roleArt } from '../art/index.ts';
import { edition } from '../edition.ts';
import { t as listing } from '../listing-words.ts';
import { CardFace } from '../table/Figures.tsx';
import { roleValues, thingDoes, thingName } from '../words/naming.ts';
import { t as table } from '../words/table-words.ts';
import { t } from './help-words.ts';
import './help.css';

const ROLES: readonly Role[] = ['yellow', 'blue-saboteur', 'blue', 'yellow-saboteur'];
/** A card that shows each feature. */
const FEATURES = {
  water: 'N-EW-S',
  ladder: 'SW+ladder',
  hole: 'NES+hole',
  bridge: 'NS+bridge/EW',
  tunnel: 'NE-.+tunnel-SW',
  vein: 'E-W+vein',
};

const entry = (thing: string, card = thing): Entry => ({
  picture: <CardFace card={card} />,
  name: thingName(thing),
  text: thingDoes(thing),
});
const actions = (...cards: string[]): Entry[] => cards.map((card) => entry(card));

function Row({
  shapes,
  children,
}: {
  readonly shapes: readonly string[];
  readonly children?: ComponentChildren;
}): VNode {
  return (
    <div class="tt-row">
      {shapes.map((shape) => (
        <CardFace key={shape} card={shape} />
      ))}
      {children}
    </div>
  );
}

export function Help(): VNode {
  return (
    <div class="tt-help">
      <Topic t={t} name="aim" values={{ gold: edition.content.gold }}>
        <Row shapes={['NESW+ladder', 'EW', 'E-W+vein']}>
          <Picture class="tn-face" of={goalBackArt} args={[]} />
        </Row>
      </Topic>
      <Topic t={t} name="roles">
        <div class="dc-roles">
          {ROLES.map((role) => (
            <figure key={role}>
              <Picture class="tn-face" of={roleArt} args={[role]} />
              <figcaption>
                <b>{roleValues(role).role}</b> {table('role.for', roleValues(role))}
              </figcaption>
            </figure>
          ))}
        </div>
      </Topic>
      <Topic t={t} name="turn" values={{ steps: edition.content.steps['dwarf'] ?? 0 }} />
      <Topic t={t} name="paths">
        <Row shapes={['ES', 'NEW', 'EW+bridge/NS', 'SW']} />
      </Topic>
      <Topic t={t} name="walking">
        <Glossary
          entries={[
            ...Object.entries(FEATURES).map(([thing, card]) => entry(thing, card)),
            ...modPartsOf('feature').map((name) => entry(name, `NS+${name}`)),
          ]}
        />
      </Topic>
      <Topic t={t} name="actions">
        <Glossary entries={actions('peek', 'swap', 'rockfall', 'web', 'boots', 'axe', ...modPartsOf('action'))} />
      </Topic>
      <Topic t={t} name="creatures">
        <Glossary entries={actions('rat', 'lindworm', 'goblin', ...modPartsOf('creature'))} />
      </Topic>
      <Topic t={t} name="end" />
      <Topic t={t} name="options" />
      <Topic t={t} name="controls" />
      <p class="hint">{listing('credit')}</p>
    </div>
  );
}
