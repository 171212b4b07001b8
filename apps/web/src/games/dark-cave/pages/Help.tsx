import type { Role } from '@foolsgold/rules/dark-cave';
import type { ComponentChildren, VNode } from 'preact';
import { Picture } from '../../../stage/Picture.tsx';
import { goalBackArt, roleArt } from '../art/index.ts';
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
const MOST_PARAGRAPHS = 3;

/** A topic's heading, its numbered paragraphs and its house rule, if it has one. */
function Topic({
  name,
  children,
}: {
  readonly name: Parameters<typeof t>[0];
  readonly children?: ComponentChildren;
}): VNode {
  const paragraphs = Array.from({ length: MOST_PARAGRAPHS }, (_, index) => `${name}.${index + 1}`);
  const house = `${name}.house`;
  return (
    <section class="stack">
      <h3>{t(name)}</h3>
      {children}
      {paragraphs.map((key) => t.has(key) && <p key={key}>{t(key)}</p>)}
      {t.has(house) && (
        <p class="dc-house">
          <b>{t('house')}</b> {t(house)}
        </p>
      )}
    </section>
  );
}

function Glossary({ cards }: { readonly cards: readonly (readonly [thing: string, card: string])[] }): VNode {
  return (
    <ul class="dc-glossary plain">
      {cards.map(([thing, card]) => (
        <li key={thing}>
          <CardFace card={card} />
          <p>
            <b>{thingName(thing)}</b> {thingDoes(thing)}
          </p>
        </li>
      ))}
    </ul>
  );
}

const actions = (...cards: string[]): [string, string][] => cards.map((card) => [card, card]);

function Row({
  shapes,
  children,
}: {
  readonly shapes: readonly string[];
  readonly children?: ComponentChildren;
}): VNode {
  return (
    <div class="dc-row">
      {shapes.map((shape) => (
        <CardFace key={shape} card={shape} />
      ))}
      {children}
    </div>
  );
}

export function Help(): VNode {
  return (
    <div class="dc-help">
      <Topic name="aim">
        <Row shapes={['NESW+ladder', 'EW', 'E-W+vein']}>
          <Picture class="dc-face" of={goalBackArt} args={[]} />
        </Row>
      </Topic>
      <Topic name="roles">
        <div class="dc-roles">
          {ROLES.map((role) => (
            <figure key={role}>
              <Picture class="dc-face" of={roleArt} args={[role]} />
              <figcaption>
                <b>{roleValues(role).role}</b> {table('role.for', roleValues(role))}
              </figcaption>
            </figure>
          ))}
        </div>
      </Topic>
      <Topic name="turn" />
      <Topic name="paths">
        <Row shapes={['ES', 'NEW', 'EW+bridge/NS', 'SW']} />
      </Topic>
      <Topic name="walking">
        <Glossary cards={Object.entries(FEATURES)} />
      </Topic>
      <Topic name="actions">
        <Glossary cards={actions('peek', 'swap', 'rockfall', 'web', 'boots', 'axe')} />
      </Topic>
      <Topic name="creatures">
        <Glossary cards={actions('rat', 'lindworm', 'goblin')} />
      </Topic>
      <Topic name="end" />
      <Topic name="options" />
      <Topic name="controls" />
      <p class="hint">{listing('credit')}</p>
    </div>
  );
}
