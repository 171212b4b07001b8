import { type Chance, InputError, seatsFrom, type Setup } from '../../index.ts';
import { proceed } from './agenda.ts';
import { FULL_LIFE } from './board.ts';
import type { Content } from './content-types.ts';
import { adventureOf } from './creatures.ts';
import { NO_TALLY, refillAll } from './encounter.ts';
import type { Parts, Run } from './parts.ts';
import { CavernRun } from './run.ts';
import { enter } from './story.ts';
import type { Caverns, State } from './game-types.ts';
import type { Hero, Options, Shared } from './types.ts';

export function cardsIn(deck: Shared['deck']): string[] {
  return Object.keys(deck)
    .sort()
    .flatMap((card) => Array<string>(deck[card] ?? 0).fill(card));
}

/** The content with no adventure but the one that a match tells. */
export function usedOf(content: Content, options: Options): Content {
  const chosen = Object.entries(content.adventures).filter(([id]) => !content.adventure && id === options.adventure);
  return { ...content, adventures: Object.fromEntries(chosen) };
}

function boardFor(seats: number, options: Options, content: Content): Shared {
  const [told] = Object.entries(content.adventures);
  if (options.adventure !== null && !told) {
    throw new InputError(['options', 'adventure'], `there is no adventure "${options.adventure}"`);
  }
  const traveller = told ? told[1].traveller : options.quest ? content.quest : undefined;
  const fresh = { life: FULL_LIFE, prestige: 0, cards: 0, items: [], effects: [], fell: null, favour: 0 };
  return {
    options,
    deck: content.deck,
    number: 0,
    length: told ? null : content.bonuses.length,
    heroes: seatsFrom(0, seats).map((figure): Hero => ({ figure, ...fresh, tally: NO_TALLY })),
    initiative: [],
    encounter: null,
    creatures: [],
    stack: [],
    strikes: [],
    actions: [],
    traveller: traveller ? { ...traveller, name: traveller.name ?? null, most: traveller.life } : null,
    story: told ? { id: told[0], title: told[1].title, page: null } : null,
    prompt: null,
    waiting: [],
    step: 0,
    agenda: [],
    declined: [],
    met: [],
    pile: 0,
    ending: null,
  };
}

/** A state around a board, with no card anywhere. */
export function stateAround(board: Shared, content: Content): State {
  const { events, deadly } = board.options;
  return {
    board,
    content,
    hands: board.heroes.map(() => []),
    pile: [],
    discards: [],
    set: {},
    played: [],
    choices: board.heroes.map(() => null),
    events: Object.keys(content.events)
      .filter((id) => events && (deadly || !content.events[id]?.starred))
      .sort(),
    relics: content.relics,
    rigged: { encounters: [], deals: [] },
    trail: [],
    flags: [],
    shown: [],
  };
}

/** Hands are dealt, and nothing has been met. */
export function dealt(parts: Parts, { seats, options, content: all }: Setup<Caverns>, chance: Chance): Run {
  const content = all.adventure ? { ...all, adventures: { own: all.adventure } } : usedOf(all, options);
  const run = new CavernRun(parts, stateAround(boardFor(seats, options, content), content), chance);
  run.change({ pile: chance.shuffle(cardsIn(content.deck)) });
  run.changeBoard({ initiative: chance.shuffle(seatsFrom(0, seats)) });
  refillAll(run);
  return run;
}

export function setOut(run: Run, passage: string | undefined = adventureOf(run.state)?.start): State {
  if (passage === undefined) run.next('meet');
  else enter(run, passage);
  proceed(run);
  return run.state;
}
