// What a notification says. The page is closed when it comes, so these words are the server's.
import type { NotificationKind, PushMessage } from '@foolsgold/protocol';
import { HOUR, MINUTE } from '../settings/clock.ts';

interface Words extends Readonly<Record<NotificationKind, string>> {
  /** `others` is a list of names. */
  table(code: string, others: string): string;
  more(count: number): string;
  /** `when` is such as "in 3 hours". */
  due(when: string): string;
  /** In place of `due`, at a table that everyone has abandoned. */
  stops(when: string): string;
}

const ENGLISH: Words = {
  turn: 'Your turn',
  reminder: 'Your turn is running out',
  deal: 'The game has begun',
  ending: 'The game is over',
  table: (code, others) => (others ? `Table ${code}, with ${others}.` : `Table ${code}.`),
  more: (count) => `${count} more`,
  due: (when) => `A bot plays for you ${when}.`,
  stops: (when) => `Unless someone comes back, the game is stopped ${when}.`,
};

export const WORDS: ReadonlyMap<string, Words> = new Map([
  ['en', ENGLISH],
  [
    'de',
    {
      turn: 'Du bist dran',
      reminder: 'Deine Zeit läuft bald ab',
      deal: 'Die Partie hat begonnen',
      ending: 'Die Partie ist zu Ende',
      table: (code, others) => (others ? `Tisch ${code}, mit ${others}.` : `Tisch ${code}.`),
      more: (count) => `${count} weiteren`,
      due: (when) => `Ein Bot zieht ${when} für dich.`,
      stops: (when) => `Kommt niemand zurück, wird die Partie ${when} beendet.`,
    },
  ],
]);

const NAMES_SHOWN = 4;

export interface News {
  readonly kind: NotificationKind;
  readonly code: string;
  /** The names of the other people with seats. */
  readonly others: readonly string[];
  /** How long the turn has left, at a slow table. */
  readonly leftMs?: number;
  readonly isAbandoned?: boolean;
}

/** Rounded down, so that nobody counts on time that they do not have. */
function timeLeft(language: string, ms: number): string {
  const format = new Intl.RelativeTimeFormat(language);
  if (ms < 2 * HOUR) return format.format(Math.max(1, Math.floor(ms / MINUTE)), 'minute');
  const hours = Math.floor(ms / HOUR);
  return hours < 72 ? format.format(hours, 'hour') : format.format(Math.floor(hours / 24), 'day');
}

/** A name in a script that runs right to left must not reorder the sentence around it. */
function isolated(name: string): string {
  return /^[\p{Script=Latin}\d ]*$/u.test(name) ? name : `\u2068${name}\u2069`;
}

export function wordsFor(
  wanted: string,
  { kind, code, others, leftMs, isAbandoned }: News,
): Pick<PushMessage, 'language' | 'title' | 'body'> {
  const language = [wanted, wanted.replace(/-.*/, '').toLowerCase()].find((tag) => WORDS.has(tag)) ?? 'en';
  const words = WORDS.get(language) ?? ENGLISH;
  const shown = others.slice(0, others.length > NAMES_SHOWN ? NAMES_SHOWN - 1 : NAMES_SHOWN).map(isolated);
  if (shown.length < others.length) shown.push(words.more(others.length - shown.length));
  const table = words.table(code, new Intl.ListFormat(language).format(shown));
  const body =
    leftMs === undefined ? table : `${table} ${words[isAbandoned ? 'stops' : 'due'](timeLeft(language, leftMs))}`;
  return { language, title: words[kind], body };
}
