import type { Choices, Command } from '@foolsgold/protocol';
import { CHAT_HISTORY } from '@foolsgold/protocol/server';
import { parseChat } from '../../players/text.ts';
import { refuse } from '../../settings/failures.ts';
import { matchInPlay } from '../hearing.ts';
import type { Person } from '../record.ts';
import type { Services } from '../services.ts';
import { everyone, personOf, seatOf, type TableState, withPerson, withRecord } from '../state.ts';
import type { StoredLine } from '../stored-chat.ts';

/** In characters, as the link is stored: with a host in Punycode, and percent signs. */
const LONGEST_VOICE_LINK = 500;

/** Lines that are kept from the players count apart, so that they push nothing out of what the players can read. */
function latestOf(chat: readonly StoredLine[], match: string | undefined): StoredLine[] {
  const isHeld = ({ heldFor }: StoredLine): boolean => match !== undefined && heldFor === match;
  const [held, open] = [chat.filter(isHeld), chat.filter((line) => !isHeld(line))];
  return [...held.slice(-CHAT_HISTORY), ...open.slice(-CHAT_HISTORY)].sort((one, other) => one.id - other.id);
}

/** Whether a spectator's line reaches the players is settled as it is said, so that nobody is overheard after the fact. */
export function say({ settings }: Services, state: TableState, { id, name }: Person, text: string): TableState {
  const { record, chat } = state;
  if (name === '') refuse('name-missing');
  const match = matchInPlay(state);
  const line: StoredLine = {
    id: (chat.at(-1)?.id ?? 0) + 1,
    by: id,
    name,
    text: parseChat(text, settings.MAX_CHAT_LENGTH),
    ...(seatOf(record, id) === null && { watching: true, heldFor: record.choices.hearSpectators ? undefined : match }),
  };
  return { ...state, chat: latestOf([...chat, line], match) };
}

/** The name of another person who is at the table, or whose lines still are. */
export function nameOfOther({ record, chat }: TableState, asker: number, id: number): string {
  if (id === asker) refuse('not-yourself');
  const person = personOf(record, id);
  const name = person ? person.bot === null && person.name : chat.findLast(({ by }) => by === id)?.name;
  return name || refuse('no-such-person');
}

/** Without those of whom the table has no trace left, so that the list cannot grow for ever. */
function withMuted(state: TableState, id: number, muted: readonly number[]): TableState {
  const known = new Set([...everyone(state.record).map((person) => person.id), ...state.chat.map(({ by }) => by)]);
  const kept = muted.filter((other) => known.has(other));
  return withPerson(state, id, { muted: kept.length > 0 ? kept : undefined });
}

export function mute(state: TableState, person: Person, wanted: Extract<Command, { type: 'mute' }>): TableState {
  const { muted = [] } = person;
  if (wanted.muted) nameOfOther(state, person.id, wanted.id);
  if (muted.includes(wanted.id) === wanted.muted) return state;
  return withMuted(state, person.id, wanted.muted ? [...muted, wanted.id] : muted.filter((id) => id !== wanted.id));
}

/** Leaving and coming back gets nobody out of a mute. `formerly` has the ids that the newcomer's player has had here. */
export function withMutesCarried(state: TableState, newcomer: number, formerly: readonly number[]): TableState {
  return everyone(state.record).reduce(
    (next, { id, muted = [] }) =>
      muted.some((other) => formerly.includes(other)) ? withMuted(next, id, [...muted, newcomer]) : next,
    state,
  );
}

/** What stands before an `@` could pass for the host. The server never opens the link. */
function parseVoiceLink({ settings }: Services, text: string): string {
  if (!settings.VOICE_LINKS) refuse('voice-off');
  const url = text.length <= LONGEST_VOICE_LINK ? URL.parse(text) : null;
  const isFit =
    url?.protocol === 'https:' && url.username + url.password === '' && url.href.length <= LONGEST_VOICE_LINK;
  return isFit ? url.href : refuse('bad-voice-link', { limit: LONGEST_VOICE_LINK });
}

/** The host's choices about talking, which can be made at any time. */
export function chooseTalk(services: Services, state: TableState, wanted: Partial<Choices>): TableState {
  const { voice, hearSpectators } = wanted;
  if (voice === undefined && hearSpectators === undefined) return state;
  const choices = {
    ...state.record.choices,
    ...(voice !== undefined && { voice: voice === null ? undefined : parseVoiceLink(services, voice) }),
    ...(hearSpectators !== undefined && { hearSpectators: hearSpectators || undefined }),
  };
  return withRecord(state, { choices });
}
