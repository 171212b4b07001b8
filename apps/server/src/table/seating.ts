import { botsFor } from '@foolsgold/bots';
import { at } from '@foolsgold/rules';
import { refuse, type Services } from '../services.ts';
import type { Person, TableRecord } from './record.ts';
import { everyone, gameNamed, personOf, phaseOf, seatOf, type TableState, withPerson, withRecord } from './state.ts';
import { parseName, uniqueName } from './text.ts';

/** Stones, which suit any figure that a game draws for the seat. */
const BOT_NAMES = 'Basalt Cinder Cobalt Flint Garnet Jet Marl Mica Ochre Quartz Slate Tuff'.split(' ');

function namesBut(record: TableRecord, id: number): string[] {
  return everyone(record).flatMap((person) => (person.id === id ? [] : [person.name]));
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

function add(state: TableState, list: 'seats' | 'watchers', who: Pick<Person, 'name' | 'key' | 'bot'>): TableState {
  const { record } = state;
  const person = { id: record.nextId, ...who, heir: false, wins: 0, entropy: '' };
  return withRecord(state, { nextId: record.nextId + 1, [list]: [...record[list], person] });
}

export function hasFreeSeat(services: Services, { record }: TableState): boolean {
  return record.seats.length < gameNamed(services, record.choices.game).players.max;
}

function needFreeSeat(services: Services, state: TableState): void {
  if (phaseOf(state) === 'playing') refuse('between-matches-only');
  if (!hasFreeSeat(services, state)) refuse('table-full', { limit: state.record.seats.length });
}

/** Makes room among the spectators, if need be by forgetting one who went away long ago. */
function withRoomToWatch(services: Services, state: TableState, isLongGone: (id: number) => boolean): TableState {
  const { watchers, host } = state.record;
  const limit = services.settings.MAX_WATCHERS;
  if (watchers.length < limit) return state;
  const gone = watchers.find(({ id }) => id !== host && isLongGone(id)) ?? refuse('too-many-watchers', { limit });
  return withRecord(state, { watchers: watchers.filter((watcher) => watcher !== gone) });
}

export interface Newcomer {
  readonly name: string;
  readonly watch?: boolean;
  readonly key: string;
}

export function admit(
  services: Services,
  state: TableState,
  who: Newcomer,
  isLongGone: (id: number) => boolean,
): TableState {
  const { record } = state;
  const limit = services.settings.MAX_NAME_LENGTH;
  if (record.choices.locked) refuse('table-locked');
  const isScreen = who.watch === true && who.name === '';
  const name = isScreen ? '' : uniqueName(parseName(who.name, limit), namesBut(record, record.nextId), limit);
  const person = { name, key: who.key, bot: null };
  const sits = !who.watch && phaseOf(state) === 'lobby' && hasFreeSeat(services, state);
  return withHost(
    sits ? add(state, 'seats', person) : add(withRoomToWatch(services, state, isLongGone), 'watchers', person),
  );
}

/** Those who could be host, in order of their claim. */
export function possibleHosts(record: TableRecord): Person[] {
  return everyone(record).filter(({ key, name }) => key !== null && name !== '');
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
  const bots = botsFor(gameNamed(services, state.record.choices.game));
  const bot = bots.find(({ name }) => name === (kind ?? bots[0].name)) ?? refuse('no-such-bot');
  return add(state, 'seats', { name: botName(services, state.record), key: null, bot: bot.name });
}

export function rename(services: Services, state: TableState, id: number, text: string): TableState {
  const limit = services.settings.MAX_NAME_LENGTH;
  return withHost(
    withPerson(state, id, { name: uniqueName(parseName(text, limit), namesBut(state.record, id), limit) }),
  );
}

/** Takes a person out of the lists. A seat of the match on show stays, with a bot in it, so that no seat shifts. */
function vacate(state: TableState, person: Person): TableState {
  const { record, live } = state;
  const seat = seatOf(record, person.id);
  if (!live || seat === null || seat >= live.names.length) {
    const others = (list: readonly Person[]): Person[] => list.filter(({ id }) => id !== person.id);
    return withRecord(state, { seats: others(record.seats), watchers: others(record.watchers) });
  }
  const heir = { id: record.nextId, key: null, bot: botsFor(live.match.game)[0].name, heir: true, entropy: '' };
  return withRecord(withPerson(state, person.id, heir), { nextId: record.nextId + 1 });
}

/** Puts the finished match away, and with it the bots that finished it for others. */
export function toLobby(state: TableState): TableState {
  const seats = state.record.seats.filter(({ heir }) => !heir);
  return withRecord({ ...state, live: null }, { seats, sitting: null });
}

/** For a rematch, those bots stay, under names of their own. */
export function settleHeirs(services: Services, state: TableState): TableState {
  return state.record.seats
    .filter(({ heir }) => heir)
    .reduce(
      (next, { id }) => withPerson(next, id, { name: botName(services, next.record), heir: false, wins: 0 }),
      state,
    );
}

export function remove(state: TableState, id: number): TableState {
  const person = personOf(state.record, id) ?? refuse('no-such-person');
  if (person.bot === null) return withHost(vacate(state, person));
  if (phaseOf(state) === 'playing') refuse('between-matches-only');
  return vacate(toLobby(state), person);
}

export function sit(services: Services, state: TableState, person: Person): TableState {
  if (seatOf(state.record, person.id) !== null) return state;
  if (person.name === '') refuse('name-missing');
  needFreeSeat(services, state);
  return withRecord(vacate(state, person), { seats: [...state.record.seats, person] });
}

export function getUp(
  services: Services,
  state: TableState,
  person: Person,
  isLongGone: (id: number) => boolean,
): TableState {
  if (seatOf(state.record, person.id) === null) return state;
  if (phaseOf(state) === 'playing') refuse('between-matches-only');
  if (!state.record.seats.some(({ id, bot }) => bot === null && id !== person.id)) refuse('host-must-sit');
  const risen = vacate(withRoomToWatch(services, state, isLongGone), person);
  return withRecord(risen, { watchers: [...risen.record.watchers, person] });
}
