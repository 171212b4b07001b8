import type { TableKit } from '@foolsgold/rules/mod';
import blaze from './blaze.svg';
import dark from './dark.svg';
import flame from './flame.svg';
import keeper from './keeper.svg';
import lit from './lit.svg';
import lowered from './lowered.svg';
import moth from './moth.svg';
import mothkin from './mothkin.svg';
import raised from './raised.svg';
import towerDark from './tower-dark.svg';
import towerLit from './tower-lit.svg';
import warden from './warden.svg';
import { count, hooks, type MothWatch } from './rules.ts';
import { words } from './words.ts';

const NIGHTS = [0, 1, 2, 3, 4];

export const table: TableKit<MothWatch, keyof typeof words> = {
  format: 1,
  words,
  pieces: { keeper, mothkin, blaze, flame, moth, warden, raised, lowered, lit, dark },
  layout({ seat: viewer, shared, own }) {
    const { nights, signs, revealed, winner } = shared;
    const last = nights.at(-1);
    return {
      backdrop: last?.type === 'dark' ? towerDark : towerLit,
      seats: signs.map((sign, seat) => ({
        role: revealed?.roles[seat] ?? own?.roles[seat],
        tokens: [
          !winner && seat === shared.warden ? 'warden' : null,
          sign && (sign === 'raise' ? 'raised' : 'lowered'),
          (seat === viewer && own?.played[nights.length]) || null,
        ],
        // The nights on which this lantern counted, and at the end what was in it.
        steps: NIGHTS.map((at) =>
          nights[at]?.seats.includes(seat) ? (revealed?.decks[seat][at] ?? nights[at].type) : null,
        ),
      })),
      tracks: [{ title: 'nights', steps: NIGHTS.map((at) => nights[at]?.type ?? null), at: nights.length }],
      rows: [
        last
          ? { title: ['hung', { night: nights.length, was: last.type }], cards: last.cards }
          : { title: ['tower', { hooks: hooks(shared) }], cards: Array(hooks(shared)).fill(null) },
      ],
      hand: own?.hand,
      prompt: signs.includes(null) ? 'fill' : ['choose', { hooks: hooks(shared) }],
      result: winner && winner !== 'nobody' ? `${winner}.won` : null,
    };
  },
  gesture: (move) => ({
    button: move.type,
    ...(move.type === 'hang' ? { seats: move.seats } : { cards: [move.card] }),
  }),
  claim: ({ about, says }) => ['is', { who: [Number(about)], role: says === 'keeper' ? says : 'mothkin' }],
  tell(event) {
    if ('seat' in event) return [`${event.type}.told`, { who: [event.seat] }];
    const [moths, blazes] = [count(event.cards, 'moth'), count(event.cards, 'blaze')];
    return ['hang.told', { who: [event.warden], seats: event.seats, moths, blazes, was: event.type }];
  },
};
