import { cardOf, type Content } from '@foolsgold/rules/reactor';
import { t } from './thing-words.ts';

/** In the order in which a card's text gives them. */
const EFFECTS = [
  'steps',
  'blink',
  'brace',
  'armour',
  'draw',
  'block',
  'thorns',
  'sure',
  'aim',
  'pierce',
  'bleed',
  'slow',
  'drain',
  'burn',
] as const;

export function cardName(name: string): string {
  const key = `card.${name}`;
  return t.has(key) ? t(key) : name;
}

/** Made from the card's figures, so that tuning a deck cannot leave its words behind. */
export function cardText(content: Content, name: string): string {
  const card = cardOf(content, name);
  const { kind, cost, damage, range } = card;
  const effects = EFFECTS.filter((effect) => card[effect]).map((effect) =>
    t(`does.${effect}`, { n: Number(card[effect]) }),
  );
  return [t(`kind.${kind}`, { cost, damage, range }), ...effects].join(' ');
}
