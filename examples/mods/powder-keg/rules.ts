import { type Chance, type Game, refuser, type Seat, toAll } from '@foolsgold/rules';
import { defineGame } from '@foolsgold/rules/mod';
import * as z from 'zod';
import type { Card, Event, PowderKeg, PublicState, Role, State } from './types.ts';

const refuse = refuser({
  'not-now': 'That has to wait.',
  'no-such-heap': 'Dig in the heap of another player who has cards left.',
  'too-much': 'Nobody would believe that: you have {cards} cards.',
  'unknown-move': 'A move is "say 2" or "dig 1".',
});

const copies = <Item>(item: Item, count: number): Item[] => Array.from({ length: count }, () => item);

/** One more than there are seats, so that nobody can be sure how many wreckers are at the table. */
function rolesFor(seats: number): Role[] {
  const wreckers = seats < 7 ? 2 : 3;
  return [...copies<Role>('wrecker', wreckers), ...copies<Role>('miner', seats + 1 - wreckers)];
}

/** Shuffles cards into heaps of the given sizes. */
function deal(cards: Card[], sizes: number[], chance: Chance): Card[][] {
  const deck = chance.shuffle(cards);
  return sizes.map((size) => deck.splice(0, size).sort());
}

function cardsWith(gold: number, kegs: number, count: number): Card[] {
  return [...copies<Card>('gold', gold), ...copies<Card>('keg', kegs), ...copies<Card>('rubble', count - gold - kegs)];
}

function newRound(seats: number): Pick<PublicState, 'digsLeft' | 'says' | 'dug'> {
  return { digsLeft: seats, says: copies(null, seats), dug: copies([], seats) };
}

/** First everyone speaks, all at once. Then the pick goes round. */
function waiting({ says, pick, winner }: PublicState): Seat[] {
  const silent = [...says.keys()].filter((seat) => says[seat] === null);
  return winner ? [] : silent.length > 0 ? silent : [pick];
}

function dig({ table, roles, heaps }: State, seat: Seat, at: Seat, chance: Chance) {
  const index = chance.below(heaps[at].length);
  const card = heaps[at][index];
  const left = heaps.with(at, heaps[at].toSpliced(index, 1));
  const goldLeft = table.goldLeft - (card === 'gold' ? 1 : 0);
  const digsLeft = table.digsLeft - 1;
  const isTimeUp = digsLeft === 0 && left.flat().length === heaps.length;
  const winner = goldLeft === 0 ? 'miner' : card === 'keg' || isTimeUp ? 'wrecker' : null;
  const dug = table.dug.with(at, [...table.dug[at], card]);
  const next: PublicState = { ...table, goldLeft, digsLeft, pick: at, dug, winner };
  const events = [toAll<Event>({ type: 'dug', seat, at, card })];
  if (winner || digsLeft > 0) return { state: { table: next, roles, heaps: left }, events };

  const round = table.round + 1;
  const dealt = deal(left.flat(), copies(left.flat().length / heaps.length, heaps.length), chance);
  const state = { table: { ...next, ...newRound(heaps.length), round }, roles, heaps: dealt };
  return { state, events: [...events, toAll<Event>({ type: 'dealt', round })] };
}

export const game: Game<PowderKeg> = defineGame<PowderKeg>({
  id: 'powder-keg',
  players: { min: 4, max: 8 },
  options: z.strictObject({ rounds: z.int().min(3).max(5).default(4).describe('Rounds') }),

  setup({ seats, options }, chance) {
    const size = options.rounds + 1;
    return {
      table: { round: 1, goldLeft: seats, pick: chance.below(seats), winner: null, ...newRound(seats) },
      roles: chance.shuffle(rolesFor(seats)),
      heaps: deal(cardsWith(seats, 1, seats * size), copies(size, seats), chance),
    };
  },
  waiting: ({ table }) => waiting(table),
  timing: ({ table }) => ({ stretch: `${table.round} ${table.says.includes(null) ? 'talk' : table.digsLeft}` }),
  apply(state, seat, move, chance) {
    const { table, heaps } = state;
    if (!waiting(table).includes(seat) || (move.type === 'say') !== (table.says[seat] === null))
      return refuse('not-now');
    if (move.type === 'dig') {
      return move.at !== seat && heaps[move.at]?.length ? dig(state, seat, move.at, chance) : refuse('no-such-heap');
    }
    if (move.gold > heaps[seat].length) return refuse('too-much', { cards: heaps[seat].length });
    return {
      state: { ...state, table: { ...table, says: table.says.with(seat, move.gold) } },
      events: [toAll({ type: 'said', seat, gold: move.gold })],
    };
  },
  outcome({ table, roles, heaps }) {
    if (!table.winner) return undefined;
    const scores = heaps.map((_, seat) => (roles[seat] === table.winner ? 1 : 0));
    return { winners: [...scores.keys()].filter((seat) => scores[seat] === 1), scores };
  },
  stop: (state) => ({ ...state, table: { ...state.table, winner: 'nobody' } }),

  // What players are sent. Build it up from nothing, and never from the state with secrets taken out.
  shared: ({ table, roles, heaps }) => ({
    ...table,
    faceDown: heaps.map((heap) => heap.length),
    role: table.winner ? roles.slice(0, -1) : null,
  }),
  own: ({ roles, heaps }, seat) => ({ role: roles[seat], heap: heaps[seat] }),
  moves({ seat, shared, own }) {
    if (!waiting(shared).includes(seat)) return [];
    if (shared.says[seat] === null) return [0, ...own.heap].map((_, gold) => ({ type: 'say', gold }));
    return shared.faceDown.flatMap((cards, at) => (at !== seat && cards > 0 ? [{ type: 'dig', at }] : []));
  },
  imagine({ seat, shared: { faceDown, role: shown, ...table }, own }, chance) {
    const sizes = faceDown.with(seat, 0);
    const gold = table.goldLeft - own.heap.filter((card) => card === 'gold').length;
    const kegs = [...own.heap, ...table.dug.flat()].includes('keg') ? 0 : 1;
    const unseen = cardsWith(
      gold,
      kegs,
      sizes.reduce((sum, size) => sum + size),
    );
    const all = rolesFor(sizes.length);
    const others = chance.shuffle(all.toSpliced(all.indexOf(own.role), 1));
    const roles = shown ? [...shown, others[0]] : others.toSpliced(seat, 0, own.role);
    return { table, roles, heaps: deal(unseen, sizes, chance).with(seat, own.heap) };
  },

  // What the leak test needs: the rules' own account of what is secret.
  scramble({ table, roles, heaps }, viewer, chance) {
    const hiddenRoles = chance.shuffle(roles.filter((_, seat) => seat !== viewer));
    const sizes = heaps.map((heap, seat) => (seat === viewer ? 0 : heap.length));
    const dealt = deal(heaps.filter((_, seat) => seat !== viewer).flat(), sizes, chance);
    return {
      table,
      roles: table.winner ? roles : roles.map((role, seat) => (seat === viewer ? role : hiddenRoles.pop()!)),
      heaps: heaps.map((heap, seat) => (seat === viewer ? heap : dealt[seat])),
    };
  },
  shown: ({ table, roles, heaps }, viewer) => ({
    mine: viewer === 'spectator' ? null : [roles[viewer], heaps[viewer]],
    dug: [table.dug, table.goldLeft],
    roles: table.winner ? roles : null,
  }),
  census: ({ table, roles, heaps }) => [
    ...roles,
    ...[...heaps, ...table.dug].flat().filter((card) => card === 'keg'),
    ...heaps.flat().filter((card) => card === 'gold'),
    ...copies('gold', heaps.length - table.goldLeft),
  ],

  parseMove(text) {
    const [, verb, number] = /^\s*(say|dig)\s+(\d)\s*$/.exec(text.toLowerCase()) ?? [];
    if (!verb) return refuse('unknown-move');
    return verb === 'say' ? { type: 'say', gold: Number(number) } : { type: 'dig', at: Number(number) };
  },
  makeMove: (move) => (move.type === 'say' ? `say ${move.gold}` : `dig ${move.at}`),
});
