import * as z from 'zod';
import { InputError, parseInput, seededChance } from '../../index.ts';
import { FULL_LIFE, living, seatsOf } from './board.ts';
import { adventureOf } from './creatures.ts';
import { TRACK_END } from './encounter.ts';
import { setHand } from './hands.ts';
import { makeAim } from './move-text.ts';
import type { Part, Parts, Run } from './parts.ts';
import { dealt, setOut } from './setup.ts';
import type { State } from './game-types.ts';

const MOST = 200;

function oneOf(known: readonly string[], what: string): z.ZodType<string> {
  return z
    .string()
    .refine((id) => known.includes(id), { error: ({ input }) => `there is no ${what} "${String(input)}"` });
}

function givenSchema(parts: Parts, state: State) {
  const seats = state.board.heroes.length;
  const ids = (...kinds: Part['kind'][]): string[] =>
    [...parts.values()].filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id);
  const list = <Item>(item: z.ZodType<Item>): z.ZodArray<z.ZodType<Item>> => z.array(item).max(MOST);
  const each = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
    z.array(item).length(seats, `expected one for each of ${seats} seats`);
  const order = list(
    z
      .int()
      .min(0)
      .max(seats - 1),
  ).refine((all) => new Set(all).size === all.length, 'a seat is named twice');
  const adventure = adventureOf(state);
  const encounter = oneOf(Object.keys({ ...state.content.encounters, ...adventure?.encounters }), 'encounter');
  const event = oneOf(Object.keys(state.content.events), 'event');
  return z
    .strictObject({
      number: z.int().min(1).max(99),
      encounter,
      encounters: list(encounter),
      event,
      events: list(event),
      relic: oneOf(ids('relic'), 'relic'),
      initiative: order,
      deals: list(order),
      hands: each(list(oneOf(ids('attack', 'action'), 'attack or action'))),
      deck: list(oneOf(ids('attack', 'action', 'item'), 'card')),
      items: each(list(oneOf(ids('item', 'relic'), 'item'))),
      life: each(z.int().min(0).max(FULL_LIFE)).refine((all) => all.some(Boolean), 'somebody must be alive'),
      prestige: each(z.int().min(-999).max(999)),
      favour: each(z.int().min(0).max(999)),
      traveller: z.int().min(0).max(999),
      creatures: list(z.int().min(1).max(9999)),
      passage: oneOf(Object.keys(adventure?.passages ?? {}), 'passage'),
      flags: list(z.string().max(40)),
    })
    .partial();
}

type Given = z.infer<ReturnType<typeof givenSchema>>;

function arrangeHeroes(run: Run, given: Given): void {
  for (const seat of seatsOf(run.board)) {
    const { life, prestige, favour, items } = run.hero(seat);
    run.changeHero(seat, {
      life: given.life?.[seat] ?? life,
      prestige: given.prestige?.[seat] ?? prestige,
      favour: given.favour?.[seat] ?? favour,
      items: given.items?.[seat] ?? (given.hands ? [] : items),
    });
    if (given.hands) setHand(run, seat, given.hands[seat] ?? []);
    if (run.hero(seat).life > 0) continue;
    run.changeHero(seat, { fell: run.board.number, items: [] });
    setHand(run, seat, []);
  }
  run.changeBoard({ initiative: living(run.board) });
}

/** A given `event` takes effect whatever its track. A given encounter has no event unless it is given one. */
function arrangeBox(run: Run, given: Given): void {
  const { content, pile, relics, events } = run.state;
  const { event, encounter, encounters = [], initiative = seatsOf(run.board), deals = [] } = given;
  const track = Array.from({ length: TRACK_END }, (_, index) => index + 1);
  run.change({
    content: event ? { ...content, events: { ...content.events, [event]: { track } } } : content,
    events: event ? [event] : (given.events ?? (encounter ? [] : events)),
    relics: given.relic ? [given.relic] : relics,
    pile: given.deck ?? pile,
    flags: given.flags ?? [],
    rigged: { encounters: encounter ? [encounter, ...encounters] : encounters, deals: [initiative, ...deals] },
  });
  run.changeBoard({ pile: run.state.pile.length });
}

export function arrange(parts: Parts, state: State, input: unknown): State {
  const given = parseInput(givenSchema(parts, state), input);
  const { content, board, pile } = state;
  const run = dealt(parts, { seats: board.heroes.length, options: board.options, content }, seededChance(pile.join()));
  const { traveller } = run.board;
  run.changeBoard({ number: (given.number ?? 1) - 1 });
  if (traveller) run.changeBoard({ traveller: { ...traveller, life: given.traveller ?? traveller.life } });
  arrangeHeroes(run, given);
  arrangeBox(run, given);
  setOut(run, given.passage);
  for (const [index, life] of (given.creatures ?? []).entries()) {
    const creature = run.board.creatures[index];
    if (!creature)
      throw new InputError(['creatures', index], `the encounter has ${run.board.creatures.length} creatures`);
    run.changeCreature(creature.id, { life, most: Math.max(life, creature.most) });
  }
  return run.state;
}

export function positionOf({ board, hands, pile, trail, flags }: State): Record<string, unknown> {
  const { number, encounter, initiative, heroes, creatures, traveller } = board;
  const each = Object.fromEntries(
    (['life', 'prestige', 'favour', 'items'] as const).map((key) => [key, heroes.map((hero) => hero[key])]),
  );
  return {
    number,
    encounter: encounter?.id ?? null,
    event: encounter?.event ?? null,
    relic: encounter?.relic ?? null,
    initiative,
    hands,
    deck: pile,
    ...each,
    traveller: traveller?.life ?? null,
    creatures: creatures.map(({ life }) => life),
    passage: trail.at(-1) ?? null,
    flags,
  };
}

/** Hands and items lie in no order. */
export function normalise(position: Record<string, unknown>): Record<string, unknown> {
  const piles = z.array(z.array(z.string()));
  const sorted = ['hands', 'items']
    .filter((key) => key in position)
    .map((key) => [key, parseInput(piles, position[key], [key]).map((cards) => cards.toSorted())] as const);
  return { ...position, ...Object.fromEntries(sorted) };
}

export function draw({ board, hands, set }: State): string {
  const { number, encounter, creatures, stack, heroes, initiative, story, traveller } = board;
  return [
    story?.page && `${story.page.title.en}: ${story.page.text.en}`,
    ...(story?.page?.choices ?? []).map((choice, index) => `  ${index + 1}. ${choice.en}`),
    encounter &&
      `Encounter ${number}, ${encounter.id}, round ${encounter.round}${encounter.event ? `, ${encounter.event}` : ''}`,
    ...creatures.map(
      ({ id, kind, life, most, prestige }) => `  c${id} ${kind}: life ${life}/${most}, worth ${prestige}`,
    ),
    ...stack.map(
      ({ id, face, damage }) => `  b${id} ${set[id]?.card} ${makeAim(set[id]?.aim ?? {})} (${face}): ${damage}`,
    ),
    traveller && `Traveller: life ${traveller.life}/${traveller.most}`,
    `Initiative: ${initiative.join(' ')}`,
    ...heroes.map(
      ({ life, prestige, items }, seat) =>
        `p${seat}: life ${life}, prestige ${prestige}; ${[...(hands[seat] ?? []), ...items.map((item) => `[${item}]`)].join(' ')}`,
    ),
  ]
    .filter(Boolean)
    .join('\n');
}
