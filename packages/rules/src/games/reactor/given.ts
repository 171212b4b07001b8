import * as z from 'zod';
import { at, InputError, parseInput, seededChance, without } from '../../index.ts';
import { settle } from './apply.ts';
import { deckOf, FACTIONS } from './content.ts';
import { Draft } from './draft.ts';
import { HAND_LIMIT, HAND_SIZE, isWrecked, MOST_ARMOUR, MOST_WOUNDS, OVERTIME, searchRangeOf } from './figures.ts';
import { distance, FACINGS } from './hex.ts';
import { isWalkable, POST } from './map.ts';
import { seekingSide, SIDES } from './options.ts';
import { freshBody, UNMANNED } from './setup.ts';
import { beginTurn, orderOf } from './turn.ts';
import type { Casket, Side, State } from './types.ts';
import { hpOf } from './view.ts';

const HIDEOUTS = ['4,10', '7,12'];
const MOST_CARDS = 100;

function schemaFor({ caskets, content }: State) {
  const each = <Item>(item: z.ZodType<Item>) => z.array(item).length(caskets.length).optional();
  const count = (most: number) => each(z.int().min(0).max(most));
  const card = z
    .string()
    .trim()
    .toLowerCase()
    .refine((name) => Object.hasOwn(content.cards, name), 'no such card');
  const hex = z
    .string()
    .overwrite((text) => text.replaceAll(' ', ''))
    .refine(isWalkable, 'not a walkable hex');
  const reactors = z
    .array(z.int().min(1).max(5))
    .max(5)
    .overwrite((list) => [...new Set(list)].sort((a, b) => a - b));
  return z.strictObject({
    turn: z
      .int()
      .min(0)
      .max(caskets.length - 1)
      .optional(),
    round: z.int().min(1).max(30).optional(),
    sides: each(z.enum(SIDES)),
    factions: each(z.enum(FACTIONS)),
    hexes: each(hex),
    facings: each(z.string().trim().toUpperCase().pipe(z.enum(FACINGS))),
    hidden: each(z.boolean()),
    hands: each(
      z
        .array(card)
        .max(HAND_LIMIT)
        .overwrite((cards) => cards.toSorted()),
    ),
    decks: each(z.array(card).max(MOST_CARDS)),
    discards: each(
      z
        .array(card)
        .max(MOST_CARDS)
        .overwrite((cards) => cards.toSorted()),
    ),
    hp: each(z.int().min(0).max(MOST_CARDS)),
    sp: count(20),
    moved: count(20),
    armour: count(MOST_ARMOUR),
    wounds: count(MOST_WOUNDS),
    charges: reactors.optional(),
    destroyed: reactors.optional(),
  });
}

type Given = z.infer<ReturnType<typeof schemaFor>>;

function casketsOf(state: State, given: Given): Casket[] {
  const last = state.caskets.length - 1;
  const sides = given.sides ?? state.caskets.map((_, seat): Side => (seat === last ? 'defender' : 'saboteur'));
  if (
    sides.filter((side) => side === 'defender').length !== 1 ||
    (state.mission === 'solo' && sides[0] === 'defender')
  ) {
    throw new InputError(['sides'], 'there is one Defender, and in Solo it is the second');
  }
  const hideouts = [...HIDEOUTS];
  return sides.map((side, seat) => {
    const hides = side !== seekingSide(state);
    const faction = given.factions?.[seat] ?? at(FACTIONS, seat);
    const deck = seededChance(`given ${seat}`).shuffle(deckOf(state.content, faction));
    const hand = given.hands?.[seat] ?? deck.slice(0, HAND_SIZE).sort();
    const discard = given.discards?.[seat] ?? [];
    const held = [...hand, ...discard];
    const hp = given.hp?.[seat] ?? Math.max(deck.length, held.length);
    if (hp < held.length) throw new InputError(['hp', seat], `the hand and the discards are ${held.length} already`);
    const draw = given.decks?.[seat] ?? without(deck, held).slice(0, hp - held.length);
    const hex = given.hexes?.[seat] ?? (hides ? hideouts.shift() : undefined) ?? POST;
    const hidden = hides && (given.hidden?.[seat] ?? true);
    const body = {
      ...freshBody(hex, given.facings?.[seat] ?? (hides ? 'NE' : 'SW')),
      armour: given.armour?.[seat] ?? 0,
    };
    const lost = without(deck, [...held, ...draw])
      .sort()
      .slice(0, Math.max(0, deck.length - held.length - draw.length));
    return { ...UNMANNED, side, faction, hidden, body, hand, discard, draw, lost, trail: [{ hex, round: 0, hidden }] };
  });
}

function check(state: State): void {
  const hexes = state.caskets.map(({ body }) => body?.hex ?? POST);
  const seeker = at(hexes, at(orderOf(state), hexes.length - 1));
  for (const [seat, casket] of state.caskets.entries()) {
    const hex = at(hexes, seat);
    if (hexes.indexOf(hex) !== seat) throw new InputError(['hexes', seat], `two Caskets stand on ${hex}`);
    if (hpOf(casket) === 0) throw new InputError(['hp', seat], 'a Casket has at least one card');
    if (casket.hidden && distance(hex, seeker) <= searchRangeOf(state)) {
      throw new InputError(['hidden', seat], `nobody is hidden on ${hex}, within range of the sensors`);
    }
  }
  if (state.charges.some(({ reactor }) => state.destroyed.includes(reactor))) {
    throw new InputError(['charges'], 'a destroyed reactor has no charge');
  }
}

/** Any key skips the set-up: the sides, factions and starts that are not given are then fixed ones. */
export function arrange(state: State, input: unknown): State {
  const given = parseInput(schemaFor(state), input);
  if (Object.keys(given).length === 0) return state;
  const caskets = casketsOf(state, given);
  const by = caskets.findIndex(({ side }) => side === 'saboteur');
  const { round = 1, destroyed = [], charges = [] } = given;
  const draft = new Draft(
    { ...state, stage: 'play', caskets, round, destroyed, charges: charges.map((reactor) => ({ reactor, by })) },
    seededChance('given'),
  );
  check(draft.state);
  if (isWrecked(draft.state) && state.mission !== 'two-saboteurs') draft.set({ lastRound: round + OVERTIME });
  beginTurn(draft, given.turn ?? at(orderOf(draft.state), 0));
  for (const key of ['sp', 'moved', 'wounds'] as const) {
    given[key]?.forEach((value, seat) => draft.setBody(seat, { [key]: value }));
  }
  settle(draft);
  return draft.state;
}

export function positionOf({ turn, round, caskets, charges, destroyed }: State): Record<string, unknown> {
  const each = <Value>(read: (casket: Casket) => Value | undefined) => caskets.map((casket) => read(casket) ?? null);
  return {
    turn,
    round,
    sides: each(({ side }) => side),
    factions: each(({ faction }) => faction),
    hexes: each(({ body }) => body?.hex),
    facings: each(({ body }) => body?.facing),
    hidden: each(({ hidden }) => hidden),
    hands: each(({ hand }) => hand),
    decks: each(({ draw }) => draw),
    discards: each(({ discard }) => discard),
    hp: each(hpOf),
    sp: each(({ body }) => body?.sp),
    moved: each(({ body }) => body?.moved),
    armour: each(({ body }) => body?.armour),
    wounds: each(({ body }) => body?.wounds),
    charges: charges.map(({ reactor }) => reactor),
    destroyed,
  };
}

/** What does not read as a `given`, such as a start that is not yet taken, is compared as it is written. */
export function normalise(state: State, position: Record<string, unknown>): Record<string, unknown> {
  const schema = schemaFor(state);
  return Object.fromEntries(
    Object.entries(position).flatMap(([key, value]) =>
      Object.entries(schema.safeParse({ [key]: value }).data ?? { [key]: value }),
    ),
  );
}
