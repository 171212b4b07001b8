import type { Choices } from '@foolsgold/protocol';
import type { EntropyRequest, NewTable } from '@foolsgold/protocol/server';
import {
  commitmentOf,
  type Game,
  type MatchHead,
  MAX_SEATS,
  type Players,
  playersOf,
  startMatch,
} from '@foolsgold/rules';
import { makeLiveMatch } from '../../matches/live-match.ts';
import { withChosen } from '../../mods/at-table.ts';
import { botKindsOf } from '../../mods/bots.ts';
import { refuse } from '../../settings/failures.ts';
import { parseMessage } from '../../settings/parse-message.ts';
import type { Attendance } from '../clocks/attendance.ts';
import { chooseListed, isListed } from '../listing.ts';
import { chooseRated, ratedRulesOf } from '../rated.ts';
import type { Person, TableRecord } from '../record.ts';
import type { Services } from '../services.ts';
import { gameNamed, phaseOf, type TableState, withPerson, withRecord } from '../state.ts';
import { addBot, admitHost, settleHeirs } from './seating.ts';
import { chooseHours } from './turn-hours.ts';

const SEED_BYTES = 32;
const MATCH_ID_BYTES = 16;
/** How many further devices of one person can give random input to one deal. */
const EXTRA_DEVICES = 3;

function drawSeed(services: Services): string {
  return services.random(SEED_BYTES).toString('hex');
}

function parseOptions(game: Game, options: unknown): unknown {
  return parseMessage(game.options, options, 'bad-options');
}

function needPlayers({ min, max }: Players, seats: number): void {
  if (seats < min) refuse('too-few-players', { limit: min });
  if (seats > max) refuse('too-many-players', { limit: max });
}

function needDeals({ policy }: Services): void {
  if (policy?.areDealsStopped) refuse('deals-stopped');
}

export function newTable(services: Services, code: string, key: string, wanted: NewTable): TableState {
  const { name, bot, bots = 0, start = false, mods } = wanted;
  if (start) needDeals(services);
  const game = withChosen(services, gameNamed(services, wanted.game), mods);
  const options = parseOptions(game, wanted.options ?? {});
  const players = playersOf(game, options);
  needPlayers(players, start ? bots + 1 : Math.max(bots + 1, players.min));
  const record: TableRecord = {
    format: 1,
    code,
    nextId: 1,
    host: 0,
    choices: { game: game.id, mods, options, clock: null, locked: false },
    pace: 'relaxed',
    seats: [],
    watchers: [],
    seed: drawSeed(services),
    eager: start,
    everDealt: false,
    setAside: false,
    currentMatch: null,
    countdown: null,
  };
  let state = admitHost(services, { record, live: null, chat: [] }, { name, key, bot });
  for (let added = 0; added < bots; added++) state = addBot(services, state, wanted.botKind);
  state = chooseListed(services, state, wanted.listed);
  if (wanted.turnHours) {
    const slow = chooseHours(services, state, wanted.turnHours, { isPresent: () => false });
    state = withRecord(slow, { hostSeenAt: services.clock.date() });
  }
  state = chooseRated(services, state, state, { rated: wanted.rated });
  // A table that is to deal at once is refused now, and not when its host has joined it.
  if (start) ratedRulesOf(services, game, state.record);
  return state;
}

function chooseGame(services: Services, state: TableState, wanted: Partial<Choices>): TableState {
  const { choices, seats } = state.record;
  const { game: id = choices.game, clock = choices.clock, locked = choices.locked } = wanted;
  if (id === choices.game && wanted.options === undefined && wanted.mods === undefined)
    return withRecord(state, { choices: { ...choices, clock, locked } });
  if (phaseOf(state) === 'playing') refuse('between-matches-only');
  const isSameGame = id === choices.game;
  const { mods = isSameGame ? choices.mods : undefined } = wanted;
  const game = withChosen(services, gameNamed(services, id), wanted.mods);
  const kinds = botKindsOf(services.mods.shelf, game, mods);
  const suited = (person: Person): Person =>
    person.bot === null || kinds.includes(person.bot) ? person : { ...person, bot: kinds[0] };
  const options = parseOptions(game, wanted.options ?? (isSameGame ? choices.options : {}));
  return withRecord(state, {
    choices: { ...choices, game: id, mods, options, clock, locked },
    seats: seats.map(suited),
  });
}

export function choose(
  services: Services,
  before: TableState,
  wanted: Partial<Choices>,
  attendance: Attendance,
): TableState {
  const chosen = chooseListed(services, chooseGame(services, before, wanted), wanted.listed);
  const state = chooseRated(services, before, chooseHours(services, chosen, wanted.turnHours, attendance), wanted);
  const { choices } = state.record;
  return wanted.dealAt === undefined
    ? state
    : withRecord(state, { choices: { ...choices, dealAt: wanted.dealAt ?? undefined } });
}

/** Deals from the committed seed, and commits to the next one in the same step. */
export function deal(services: Services, before: TableState): TableState {
  if (phaseOf(before) === 'playing') refuse('between-matches-only');
  needDeals(services);
  const state = settleHeirs(services, before);
  const { choices, seats, watchers, seed } = state.record;
  const game = withChosen(services, gameNamed(services, choices.game), choices.mods);
  const options = parseOptions(game, choices.options);
  needPlayers(playersOf(game, options), seats.length);
  const head: MatchHead = {
    format: 1,
    game: game.id,
    version: game.version,
    ...(game.mods && { mods: game.mods }),
    seats: seats.length,
    options,
    content: game.content.used?.(game.content.standard, options) ?? game.content.standard,
    seed,
    entropy: [...seats.map(({ entropy }) => entropy), ...seats.flatMap(({ extraEntropy = [] }) => extraEntropy)],
  };
  const id = services.random(MATCH_ID_BYTES).toString('hex');
  const names = seats.map(({ name }) => name);
  const live = makeLiveMatch({
    id,
    names,
    match: startMatch(game, head),
    log: [],
    events: [],
    claims: [],
  });
  const spent = (person: Person): Person => ({
    ...person,
    entropy: '',
    extraEntropy: undefined,
    read: person.read && { ...person.read, claims: 0, events: 0 },
  });
  return withRecord(
    { ...state, live },
    {
      seats: seats.map(spent),
      watchers: watchers.map(spent),
      seed: drawSeed(services),
      eager: false,
      dealsOn: undefined,
      everDealt: true,
      setAside: false,
      lastMatch: undefined,
      currentMatch: {
        match: id,
        commitment: commitmentOf(seed),
        listed: isListed(services, state.record) || undefined,
        ratedAs: ratedRulesOf(services, game, state.record),
        pausedBy: null,
        stopVotes: [],
        playOnVotes: [],
        standIns: [],
        marks: seats.map(() => seats.map(() => null)),
        timeouts: seats.map(() => 0),
        overdue: false,
      },
    },
  );
}

/** Input from a further device joins the deal too. A match's head holds `MAX_SEATS` inputs, whichever game is chosen. */
function takeExtraEntropy(services: Services, state: TableState, person: Person, entropy: string): TableState {
  const { extraEntropy = [] } = person;
  const most = Math.max(...services.games.map(({ players }) => players.max));
  const isNew = entropy !== person.entropy && !extraEntropy.includes(entropy);
  const hasRoom = extraEntropy.length < Math.min(EXTRA_DEVICES, Math.floor(MAX_SEATS / most) - 1);
  return isNew && hasRoom ? withPerson(state, person.id, { extraEntropy: [...extraEntropy, entropy] }) : state;
}

/** The first input for a commitment stands, so that a receipt kept on one device is never spoiled by another. */
export function takeEntropy(services: Services, state: TableState, person: Person, given: EntropyRequest): TableState {
  const { seed, eager, host } = state.record;
  if (given.commitment !== commitmentOf(seed)) refuse('stale-move');
  if (person.entropy !== '') return given.extra ? takeExtraEntropy(services, state, person, given.entropy) : state;
  const taken = withPerson(state, person.id, { entropy: given.entropy });
  if (!eager || person.id !== host) return taken;
  return services.policy?.areDealsStopped ? withRecord(taken, { eager: false }) : deal(services, taken);
}
