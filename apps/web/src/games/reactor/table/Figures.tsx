import type { Seat } from '@foolsgold/rules';
import { type Card, type Content, FACTIONS, type Unit } from '@foolsgold/rules/reactor';
import type { VNode } from 'preact';
import { Picture } from '../../../stage/Picture.tsx';
import { bustArt, emblemArt, type Sign, signArt } from '../art/index.ts';
import { FACTION_PAINTS, type Livery } from '../art/paints.ts';
import { cardName } from '../words/naming.ts';
import './figures.css';

export function SignIcon({ sign }: { readonly sign: Sign }): VNode {
  return <Picture class="rx-sign" of={signArt} args={[sign]} />;
}

interface BustProps {
  readonly unit: Pick<Unit, 'faction' | 'side'>;
  readonly livery: Livery;
}

/** Before a faction is picked, the side's emblem stands in for it. */
export function Bust({ unit: { faction, side }, livery }: BustProps): VNode {
  return (
    <span class="rx-bust" data-livery={livery}>
      {faction ? <Picture of={bustArt} args={[faction]} /> : <SignIcon sign={side} />}
    </span>
  );
}

export function Portrait({ seat }: { readonly seat: Seat }): VNode {
  return (
    <span class="rx-bust">
      <Picture of={bustArt} args={[FACTIONS[seat % FACTIONS.length] ?? 'church']} />
    </span>
  );
}

/** The one or two figures that matter most on a card. */
function figuresOf(card: Card): [Sign, number][] {
  const all: [Sign, number][] = [
    ['damage', card.damage],
    ['range', card.range],
    ['steps', card.steps + card.blink],
    ['brace', card.brace + card.block],
    ['armour', card.armour],
    ['draw', card.draw],
  ];
  return all.filter(([, value]) => value > 0);
}

/** A card's face. What is around it carries its name and its text. */
export function CardFace({ content, name }: { readonly content: Content; readonly name: string }): VNode {
  const card = content.cards[name];
  const owners = FACTIONS.filter((faction) => Object.hasOwn(content.factions[faction].deck, name));
  const paint = owners.length === 1 && owners[0] ? FACTION_PAINTS[owners[0]] : '#5f7482';
  return (
    <span class="rx-face" style={{ '--paint': paint }} aria-hidden="true">
      <Picture of={emblemArt} args={[name]} />
      <b class="rx-cost" data-free={card?.cost === 0 || undefined}>
        {card?.cost}
      </b>
      <span class="rx-name">{cardName(name)}</span>
      <span class="rx-figures">
        {card &&
          figuresOf(card).map(([sign, value]) => (
            <span key={sign}>
              <SignIcon sign={sign} />
              {value}
            </span>
          ))}
      </span>
    </span>
  );
}
