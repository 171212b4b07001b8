import { deckOf, type Faction, FACTIONS, reactor } from '@foolsgold/rules/reactor';
import type { VNode } from 'preact';
import { Picture } from '../../../stage/Picture.tsx';
import { type Entry, Glossary, Topic } from '../../tabletop/HelpParts.tsx';
import { casketArt } from '../art/index.ts';
import { t as listing } from '../listing-words.ts';
import { CardFace } from '../table/Figures.tsx';
import { cardName, cardText } from '../words/naming.ts';
import { t as things } from '../words/thing-words.ts';
import { t } from './help-words.ts';
import { t as pages } from './page-words.ts';
import { Plan } from './Plan.tsx';
import './help.css';

const content = reactor.content.standard;

function isCommon(card: string): boolean {
  return FACTIONS.every((faction) => Object.hasOwn(content.factions[faction].deck, card));
}

function cardsOf(faction: Faction, common: boolean): Entry[] {
  return Object.entries(content.factions[faction].deck)
    .filter(([card]) => isCommon(card) === common)
    .map(([card, count]) => ({
      picture: <CardFace content={content} name={card} />,
      name: `${cardName(card)} ×${count}`,
      text: cardText(content, card),
    }));
}

export function Help(): VNode {
  return (
    <div class="tt-help rx-help">
      <Topic t={t} name="aim">
        <Plan label={pages('map')} field={{ charges: [], destroyed: [], units: [] }} />
      </Topic>
      {(['board', 'turn', 'stealth', 'search', 'sabotage', 'combat', 'variants', 'keys'] as const).map((name) => (
        <Topic key={name} t={t} name={name} />
      ))}
      <Topic t={t} name="common">
        <Glossary entries={cardsOf('church', true)} />
      </Topic>
      {FACTIONS.map((faction) => (
        <section key={faction} class="stack">
          <h3>{things(faction)}</h3>
          <Glossary
            entries={[
              {
                picture: <Picture of={casketArt} args={[faction]} />,
                name: things('figures', { sp: content.factions[faction].sp, hp: deckOf(content, faction).length }),
                text: things(`${faction}.is`),
              },
              ...cardsOf(faction, false),
            ]}
          />
        </section>
      ))}
      <p class="hint">{listing('credit')}</p>
    </div>
  );
}
