import { botsFor } from '@foolsgold/bots';
import { at } from '@foolsgold/rules';
import { botKindsOf } from '../../mods/bots.ts';
import { parseName, uniqueName } from '../../players/text.ts';
import { refuse } from '../../settings/failures.ts';
import type { Attendance } from '../clocks/attendance.ts';
import { isListed } from '../listing.ts';
import type { Person, TableRecord } from '../record.ts';
import { hostOf, possibleHosts } from '../roles.ts';
import type { Services } from '../services.ts';
import {
  everyone,
  gameNamed,
  hasChangedHands,
  isScreen,
  personOf,
  phaseOf,
  seatOf,
  type TableState,
  takenSeats,
  withPerson,
  withRecord,
} from '../state.ts';
import { withMutesCarried } from './talk.ts';

/** Past this many, whoever was removed first can come back. */
const MOST_KEPT_OUT = 50;

/** Stones, which suit any figure that a game draws for the seat. */
const BOT_NAMES = 'Basalt Cinder Cobalt Flint Garnet Jet Marl Mica Ochre Quartz Slate Tuff'.split(' ');

/** The name that someone gets for what they typed. */
function nameFor({ settings }: Services, record: TableRecord, id: number, text: string): string {
  const taken = everyone(record).flatMap((person) => (person.id === id ? [] : [person.name]));
  return uniqueName(parseName(text, settings.MAX_NAME_LENGTH), taken, settings.MAX_NAME_LENGTH);
}

function botName(services: Services, record: TableRecord): string {
  const taken = everyone(record).map(({ name }) => name);
  const free = BOT_NAMES.filter((name) => !taken.includes(name));
  const names = free.length > 0 ? free : BOT_NAMES;
  return uniqueName(
    at(names, services.random(2).readUInt16LE() % names.length),
    taken,
    services.settings.MAX_NAME_LENGTH,
  );
}

function add(
  state: TableState,
  list: 'seats' | 'watchers',
  who: Pick<Person, 'name' | 'key' | 'bot' | 'program' | 'owner'>,
): TableState {
  const { record } = state;
  const person = { id: record.nextId, ...who, heir: false, wins: 0, entropy: '' };
  return withRecord(state, { nextId: record.nextId + 1, [list]: [...record[list], person] });
}

export function hasFreeSeat(services: Services, { record }: TableState): boolean {
  return takenSeats(record).length < gameNamed(services, record.choices.game).players.max;
}

function needFreeSeat(services: Services, state: TableState): void {
  if (phaseOf(state) === 'playing') refuse('between-matches-only');
  if (!hasFreeSeat(services, state)) refuse('table-full', { limit: takenSeats(state.record).length });
}

/** Makes room among the spectators, if need be by forgetting one who went away long ago. */
function withRoomToWatch(services: Services, state: TableState, attendance: Attendance): TableState {
  const { watchers, host } = state.record;
  const limit = services.settings.MAX_WATCHERS;
  if (watchers.length < limit) return state;
  const gone =
    watchers.find(({ id }) => id !== host && attendance.isLongGone(id)) ?? refuse('too-many-watchers', { limit });
  return withRecord(state, { watchers: watchers.filter((watcher) => watcher !== gone) });
}

export interface Newcomer {
  readonly name: string;
  readonly watch?: boolean;
  readonly isFromList?: boolean;
  readonly key: string;
  /** It has declared itself a bot. */
  readonly bot?: boolean;
  /** For a big screen: the id of the person who opens it. */
  readonly owner?: number;
  /** The ids that their player has had at this table. */
  readonly formerly?: readonly number[];
}

function personFor({ key, bot }: Newcomer, name: string): Pick<Person, 'name' | 'key' | 'bot' | 'program'> {
  return { name, key, bot: null, ...(bot && { program: true }) };
}

function admitScreen(services: Services, state: TableState, who: Newcomer, attendance: Attendance): TableState {
  const { record } = state;
  const owner = possibleHosts(record).find(({ id }) => id === who.owner)?.id;
  const isHosts = owner === record.host || owner === hostOf(record, attendance);
  if (record.choices.locked && !isHosts) refuse('table-locked');
  return add(withRoomToWatch(services, state, attendance), 'watchers', { ...personFor(who, ''), owner });
}

/** The first person at a new table. */
export function admitHost(services: Services, state: TableState, who: Newcomer): TableState {
  return withHost(add(state, 'seats', personFor(who, nameFor(services, state.record, 0, who.name))));
}

export function wantsScreen({ name, watch }: Pick<Newcomer, 'name' | 'watch'>): boolean {
  return watch === true && name === '';
}

export function admit(services: Services, state: TableState, who: Newcomer, attendance: Attendance): TableState {
  const { record } = state;
  const { formerly = [] } = who;
  if (record.keptOut?.some(({ id }) => formerly.includes(id))) refuse('kept-out');
  if (wantsScreen(who)) return admitScreen(services, state, who, attendance);
  if (record.choices.locked) refuse('table-locked');
  const sits = !who.watch && phaseOf(state) === 'lobby' && hasFreeSeat(services, state);
  if (who.isFromList && !(sits && isListed(services, record))) refuse('no-such-table');
  const roomy = sits ? state : withRoomToWatch(services, state, attendance);
  const name = nameFor(services, roomy.record, record.nextId, who.name);
  const added = add(roomy, sits ? 'seats' : 'watchers', personFor(who, name));
  return withHost(withMutesCarried(added, record.nextId, formerly));
}

/** Keeps the table in someone's hands. With nobody left to unlock it, it unlocks. */
function withHost(state: TableState): TableState {
  const { record } = state;
  const candidates = possibleHosts(record);
  if (candidates.some(({ id }) => id === record.host)) return state;
  const [next] = candidates;
  return withRecord(state, next ? { host: next.id } : { host: 0, choices: { ...record.choices, locked: false } });
}

export function addBot(services: Services, state: TableState, kind: string | undefined): TableState {
  needFreeSeat(services, state);
  const { game, mods } = state.record.choices;
  const kinds = botKindsOf(services.mods.shelf, gameNamed(services, game), mods);
  const bot = kinds.find((name) => name === (kind ?? kinds[0])) ?? refuse('no-such-bot');
  return add(state, 'seats', { name: botName(services, state.record), key: null, bot });
}

/** Names a person in the match on show as well, so that they go by one name, unless their seat was dealt to another. */
function withName(state: TableState, id: number, name: string): TableState {
  const { record, live } = state;
  const seat = record.seats.findIndex((person) => person.id === id || person.vacatedBy === id);
  const named = withPerson(state, id, { name });
  if (!live || (live.names[seat] ?? name) === name || hasChangedHands(record, seat)) return named;
  return { ...named, live: { ...live, names: live.names.with(seat, name) } };
}

/** With a name a big screen becomes a spectator, which a lock must keep out like any other. */
export function rename(services: Services, state: TableState, person: Person, text: string): TableState {
  if (isScreen(person) && state.record.choices.locked) refuse('table-locked');
  return withHost(withName(state, person.id, nameFor(services, state.record, person.id, text)));
}

/**
 * Takes someone out of the lists. A seat of the match on show stays, so that no seat shifts: a bot inherits it, or it
 * is vacant.
 */
function vacate(state: TableState, person: Person, seatGoesTo: 'bot' | 'nobody'): TableState {
  const { record, live } = state;
  const seat = seatOf(record, person.id);
  if (!live || seat === null || seat >= live.names.length) {
    const others = (list: readonly Person[]): Person[] => list.filter(({ id }) => id !== person.id);
    return withRecord(state, { seats: others(record.seats), watchers: others(record.watchers) });
  }
  const { wins } = person;
  // Only the name that the match has can be found again when a player is deleted.
  const name = live.result ? person.name : at(live.names, seat);
  const heir = {
    id: record.nextId,
    name,
    key: null,
    bot: botsFor(live.match.game)[0].name,
    heir: true,
    wins,
    entropy: '',
  };
  const next = seatGoesTo === 'bot' ? heir : { ...heir, name: '', wins: 0, vacatedBy: person.id };
  return withRecord(state, { nextId: record.nextId + 1, seats: record.seats.with(seat, next) });
}

/** Puts the match away, and with it the vacant seats and the bots that finished it for others. */
export function toLobby(state: TableState): TableState {
  const { record, live } = state;
  const seats = record.seats.filter(({ heir }) => !heir);
  const lastMatch = live?.result ? live.id : record.lastMatch;
  return withRecord({ ...state, live: null }, { seats, currentMatch: null, lastMatch });
}

/** For a rematch the vacant seats go, and those bots stay, under names of their own. */
export function settleHeirs(services: Services, state: TableState): TableState {
  const seats = takenSeats(state.record);
  return seats
    .filter(({ heir }) => heir)
    .reduce(
      (next, { id }) => withPerson(next, id, { name: botName(services, next.record), heir: false, wins: 0 }),
      withRecord(state, { seats }),
    );
}

/** A bot that inherits a seat after the ending has nothing to finish, and so leaves the name free at once. */
export function leave(services: Services, state: TableState, person: Person): TableState {
  const heir = phaseOf(state) === 'over' ? { ...person, name: botName(services, state.record), wins: 0 } : person;
  return withHost(vacate(state, heir, 'bot'));
}

/** A person's big screens go with them. */
export function remove(services: Services, state: TableState, id: number): TableState {
  const { record } = state;
  const person = personOf(record, id);
  if (!person || person.vacatedBy !== undefined) return refuse('no-such-person');
  if (person.bot !== null)
    return phaseOf(state) === 'playing' ? refuse('between-matches-only') : vacate(state, person, 'nobody');
  const watchers = record.watchers.filter((watcher) => !(isScreen(watcher) && watcher.owner === id));
  return leave(services, withRecord(state, { watchers }), person);
}

/** After `remove`. Whatever else the person's player has open here, under the ids in `aliases`, goes too. */
export function keepOut(state: TableState, { id, name }: Person, aliases: readonly number[]): TableState {
  const { watchers, keptOut = [] } = state.record;
  return withHost(
    withRecord(state, {
      watchers: watchers.filter((watcher) => !aliases.includes(watcher.id)),
      keptOut: [...keptOut.filter((earlier) => !aliases.includes(earlier.id)), { id, name }].slice(-MOST_KEPT_OUT),
    }),
  );
}

export function letIn(state: TableState, id: number): TableState {
  const { keptOut = [] } = state.record;
  const others = keptOut.filter((person) => person.id !== id);
  if (others.length === keptOut.length) refuse('no-such-person');
  return withRecord(state, { keptOut: others.length > 0 ? others : undefined });
}

/**
 * `order` has the `id` of each seat. A shuffle is the host's page's to make: the server knows the next deal, and could
 * choose an order that suits someone.
 */
export function arrange(state: TableState, order: readonly number[]): TableState {
  const { seats } = state.record;
  if (phaseOf(state) !== 'lobby') refuse('lobby-only');
  if (order.length !== seats.length || !seats.every(({ id }) => order.includes(id))) refuse('seats-changed');
  return withRecord(state, { seats: seats.toSorted((one, other) => order.indexOf(one.id) - order.indexOf(other.id)) });
}

/** Whoever got up from the match on show has their own seat again. Anyone else relieves a bot that inherited one. */
export function sit(services: Services, before: TableState, person: Person): TableState {
  if (seatOf(before.record, person.id) !== null) return before;
  if (isScreen(person)) refuse('name-missing');
  const own = before.record.seats.findIndex(({ vacatedBy }) => vacatedBy === person.id);
  const heir = own < 0 ? takenSeats(before.record).find((other) => other.heir) : undefined;
  const state = heir ? vacate(before, heir, 'nobody') : before;
  needFreeSeat(services, state);
  const { seats, watchers } = state.record;
  return withRecord(state, {
    seats: own < 0 ? [...seats, person] : seats.with(own, person),
    watchers: watchers.filter(({ id }) => id !== person.id),
  });
}

export function getUp(services: Services, state: TableState, person: Person, attendance: Attendance): TableState {
  if (seatOf(state.record, person.id) === null) return state;
  if (phaseOf(state) === 'playing') refuse('between-matches-only');
  if (!state.record.seats.some(({ id, bot }) => bot === null && id !== person.id)) refuse('host-must-sit');
  const risen = vacate(withRoomToWatch(services, state, attendance), person, 'nobody');
  return withRecord(risen, { watchers: [...risen.record.watchers, person] });
}
