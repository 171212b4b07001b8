import { type Card, GOLD, type Role } from '@foolsgold/rules/saboteur';
import type { VNode } from 'preact';
import { Picture } from '../../../stage/Picture.tsx';
import { modPartsOf } from '../../tabletop/added.ts';
import { type Entry, Glossary, Topic } from '../../tabletop/HelpParts.tsx';
import { tileArt } from '../art/index.ts';
import { t as listing } from '../listing-words.ts';
import { CardFace, GoalFace, RoleFace } from '../table/Figures.tsx';
import { thingDoes, thingName } from '../words/naming.ts';
import { t } from './help-words.ts';

export interface Section {
  readonly topic: Parameters<typeof t>[0];
  readonly shows?: 'dig';
  readonly roles?: readonly Role[];
  /** The things that it explains, each with a card that shows it. */
  readonly cards?: Readonly<Record<string, Card>>;
}

export interface Rulebook {
  readonly game: 'saboteur' | 'saboteur-2';
  readonly sections: readonly Section[];
}

function entriesOf({ topic, roles = [], cards = {} }: Section): Entry[] {
  const entry = (thing: string, picture: VNode): Entry => ({ picture, name: thingName(thing), text: thingDoes(thing) });
  return [
    ...roles.map((role) => entry(role, <RoleFace role={role} />)),
    ...Object.entries(cards).map(([thing, card]) => entry(thing, <CardFace card={card} />)),
    ...(topic === 'actions' ? modPartsOf('action') : []).map((card) => entry(card, <CardFace card={card} />)),
  ];
}

export function Help({ rulebook: { game, sections } }: { readonly rulebook: Rulebook }): VNode {
  return (
    <div class="tt-help">
      {sections.map((section) => (
        <Topic key={section.topic} t={t} name={section.topic}>
          {section.shows && (
            <div class="tt-row">
              <Picture class="tn-face" of={tileArt} args={['NESW', { seed: 0, kind: 'start' }]} />
              <CardFace card="EW" />
              <CardFace card="NEW" />
              <GoalFace goal={GOLD} />
            </div>
          )}
          {(section.roles ?? section.cards) && <Glossary entries={entriesOf(section)} />}
        </Topic>
      ))}
      <p class="hint">{listing('credit', { title: listing(game) })}</p>
    </div>
  );
}
