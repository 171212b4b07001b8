import type { VNode } from 'preact';
import { Picture } from '../../../stage/Picture.tsx';
import { modPart, modPartsOf } from '../../tabletop/added.ts';
import { type Entry, Glossary, Topic } from '../../tabletop/HelpParts.tsx';
import { said } from '../../../stage/explaining.ts';
import { figureArt } from '../art/index.ts';
import { edition } from '../edition.ts';
import { t as listing } from '../listing-words.ts';
import { Emblem, Face } from '../table/Figures.tsx';
import { ruleOf, thingName } from '../words/naming.ts';
import { t } from './help-words.ts';

function entry(id: string, picture: VNode, ...more: (string | false | undefined)[]): Entry {
  return { picture, name: thingName(id), text: said([ruleOf(id), ...more]).join(' ') };
}

function cards(kind: string): Entry[] {
  const { deck } = edition.rules.content.standard;
  const added = modPartsOf(kind).filter((id) => !(id in deck));
  const house = Object.entries(deck)
    .filter(([id]) => edition.rules.parts.get(id)?.kind === kind)
    .map(([id, count]) => ({ ...entry(id, <Face card={id} />), name: `${thingName(id)} ×${count}` }));
  return [...house, ...added.map((id) => entry(id, <Face card={id} />))];
}

export function Help(): VNode {
  const { encounters, events, relics } = edition.rules.content.standard;
  const glossaries = {
    attacks: cards('attack'),
    actions: cards('action'),
    items: cards('item'),
    encounters: Object.entries(encounters).map(([id, { creatures }]) =>
      entry(id, <Picture class="cv-emblem" of={figureArt} args={[creatures[0] ?? id, null, modPart(id)?.svg]} />),
    ),
    events: Object.entries(events).map(([id, { track, starred }]) =>
      entry(
        id,
        <Emblem id={id} />,
        t('track', { numbers: track.join(', ').replace('10', '10+') }),
        starred && t('starred'),
      ),
    ),
    relics: relics.map((id) => entry(id, <Emblem id={id} />)),
  };
  return (
    <div class="tt-help">
      <Topic t={t} name="aim">
        <div class="tt-row">
          {['ogre', 'mimic', 'dragon', 'emperor-lich'].map((look) => (
            <Picture key={look} class="cv-emblem" of={figureArt} args={[look]} />
          ))}
        </div>
      </Topic>
      {(['round', 'windows', 'fog', 'stories', 'keys'] as const).map((name) => (
        <Topic key={name} t={t} name={name} />
      ))}
      {(['attacks', 'actions', 'items', 'encounters', 'events', 'relics'] as const).map((name) => (
        <Topic key={name} t={t} name={name}>
          <Glossary entries={glossaries[name]} />
        </Topic>
      ))}
      <p class="hint">{listing('credit')}</p>
    </div>
  );
}
