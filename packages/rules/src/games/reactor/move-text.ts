import type { Refusal } from '../../index.ts';
import { cardNameSchema, FACTIONS } from './content.ts';
import { FACINGS, isHex } from './hex.ts';
import { REACTORS } from './map.ts';
import { SIDES } from './options.ts';
import { refuse } from './refusals.ts';
import type { Move } from './types.ts';

type Reader = (...words: string[]) => Move | false | undefined;

const isCard = (word: string): boolean => cardNameSchema.safeParse(word).success;
const facingOf = (word: string) => FACINGS.find((facing) => facing.toLowerCase() === word);

/** For each verb: an example, whose words are the most that it takes, and its reader. */
const VERBS: Readonly<Record<Move['type'], readonly [string, Reader]>> = {
  side: [
    'side saboteur',
    (word) => SIDES.filter((side) => side === word).map((side): Move => ({ type: 'side', side }))[0],
  ],
  pick: [
    'pick elves',
    (word) => FACTIONS.filter((name) => name === word).map((faction): Move => ({ type: 'pick', faction }))[0],
  ],
  start: [
    'start 4,10 NE',
    (hex = '', word = '') => {
      const facing = facingOf(word);
      return isHex(hex) && facing && { type: 'start', hex, facing };
    },
  ],
  step: ['step 4,9', (hex = '') => isHex(hex) && { type: 'step', hex }],
  face: [
    'face NE',
    (word = '') => {
      const facing = facingOf(word);
      return facing && { type: 'face', facing };
    },
  ],
  attack: [
    'attack hammer 1',
    (card = '', seat = '') => isCard(card) && /^\d$/.test(seat) && { type: 'attack', card, target: Number(seat) },
  ],
  play: [
    'play blink 4,8',
    (card = '', hex) => isCard(card) && (!hex || isHex(hex)) && { type: 'play', card, hex: hex ?? null },
  ],
  react: ['react bulwark', (card = '') => isCard(card) && { type: 'react', card }],
  scan: ['scan 3,9', (hex = '') => isHex(hex) && { type: 'scan', hex }],
  plant: [
    'plant 4 brace',
    (number = '', card = '') =>
      REACTORS.map(String).includes(number) && isCard(card) && { type: 'plant', reactor: Number(number), card },
  ],
  detonate: ['detonate', () => ({ type: 'detonate' })],
  escape: ['escape', () => ({ type: 'escape' })],
  pass: ['pass', () => ({ type: 'pass' })],
  end: ['end brace stride', (...cards) => cards.every(isCard) && { type: 'end', cards: cards.sort() }],
};

export function parseMove(text: string): Move | Refusal {
  const plain = text.trim().toLowerCase();
  const [verb = '', ...words] = plain
    .split(',')
    .map((part) => part.trim())
    .join(',')
    .split(/\s+/);
  if (!Object.hasOwn(VERBS, verb)) return refuse('unknown-move', { text: plain, verbs: Object.keys(VERBS).join(', ') });
  const [example, read] = VERBS[verb as Move['type']];
  const fits = verb === 'end' || words.length < example.split(' ').length;
  return (fits && read(...words)) || refuse('malformed-move', { example });
}

export function makeMove(move: Move): string {
  switch (move.type) {
    case 'side':
      return `side ${move.side}`;
    case 'pick':
      return `pick ${move.faction}`;
    case 'start':
      return `start ${move.hex} ${move.facing}`;
    case 'step':
    case 'scan':
      return `${move.type} ${move.hex}`;
    case 'face':
      return `face ${move.facing}`;
    case 'attack':
      return `attack ${move.card} ${move.target}`;
    case 'play':
      return move.hex === null ? `play ${move.card}` : `play ${move.card} ${move.hex}`;
    case 'react':
      return `react ${move.card}`;
    case 'plant':
      return `plant ${move.reactor} ${move.card}`;
    case 'end':
      return ['end', ...move.cards.toSorted()].join(' ');
    default:
      return move.type;
  }
}
