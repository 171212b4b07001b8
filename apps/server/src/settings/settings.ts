import { isIP } from 'node:net';
import { LIMITS } from '@foolsgold/protocol';
import * as z from 'zod';

/** A reason not to start that the operator can mend. Its message is one line. */
export class StartError extends Error {
  override readonly name = 'StartError';
}

function whole(min: number, max: number, standard: number) {
  const expected = `a whole number from ${min} to ${max}`;
  const number = z.number().min(min, expected).max(max, expected);
  return z
    .string()
    .regex(/^\d{1,15}$/, expected)
    .transform(Number)
    .pipe(number)
    .default(standard);
}

function onOrOff(standard: 'on' | 'off') {
  return z
    .enum(['on', 'off'], 'on or off')
    .default(standard)
    .transform((word) => word === 'on');
}

function list(isItem: (item: string) => boolean, expected: string) {
  const items = z.string().transform((text) => text.split(',').map((item) => item.trim()));
  return items.refine((all) => all.every(isItem), expected);
}

function isWebAddress(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password, search, hash } = new URL(text);
  return /^https?:$/.test(protocol) && `${username}${password}${search}${hash}` === '';
}

function isProxy(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const isRange = isIP(address) > 0 && Number(bits) >= 1 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  return isRange || ['loopback', 'linklocal', 'uniquelocal'].includes(text);
}

function secret(least: number) {
  const expected = `from ${least} to 100 characters long`;
  return z.string().min(least, expected).max(100, expected).optional();
}

function isHostAndPort(text: string): boolean {
  return /^([\w.-]{1,255}|\[[\da-f:.]+\]):\d{1,5}$/i.test(text) && URL.canParse(`tcp://${text}`);
}

function service(scheme: RegExp, example: string) {
  const isAddress = (text: string): boolean => scheme.test(text) && URL.canParse(text);
  return z.string().refine(isAddress, `an address like ${example}`).optional();
}

/** A host as an address has it, in lower case and with a port unless that is 443; or `*.` and a domain. */
function isPushService(text: string): boolean {
  const host = text.replace(/^\*\.(?=.+\.)/, 'any.');
  return /^[a-z\d.:[\]-]{1,255}$/.test(host) && URL.parse(`https://${host}`)?.host === host;
}

/** Those of Chrome and most of its kin, Chromium, Firefox, Safari and Edge. */
const KNOWN_PUSH_SERVICES =
  'fcm.googleapis.com, jmt17.google.com, *.push.services.mozilla.com, *.push.apple.com, *.notify.windows.com';
const PUSH = 'off, or at most 20 hosts in lower case with commas between, as in push.example.org,*.example.net';

const LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;
const PROXY = 'a number of proxies, or their addresses or ranges with commas between';

const TABLES_PER_HOUR = 250;
/** Unless they are set, these rise with `TABLES_PER_HOUR`: whoever is allowed more tables must be able to play at them. */
const SCALED = [
  'OPEN_TABLES_PER_ADDRESS',
  'SOCKETS_PER_ADDRESS',
  'STORED_MB_PER_DAY',
  'DEALS_PER_HOUR',
  'PLAYERS_PER_HOUR',
  'SLOW_LISTINGS_PER_DAY',
] as const;

const settingsSchema = z.object({
  PORT: whole(0, 65_535, 2567),
  HOST: z
    .string()
    .regex(/^[\w.:%-]{1,255}$/, 'an address or a host name')
    .optional(),
  DATA_DIR: z.string().default('data'),
  MODS_DIR: z.string().optional(),
  PUBLIC_URL: z
    .string()
    .refine(isWebAddress, 'an http or https address with no query, as in https://example.org/cave/')
    .transform((text) => new URL(text).href.replace(/\/?$/, '/'))
    .optional(),
  DATABASE_URL: service(/^postgres(ql)?:\/\//, 'postgres://user:password@host:5432/database'),
  REDIS_URL: service(/^rediss?:\/\//, 'redis://host:6379'),
  CLUSTER_ADDRESS: z.string().refine(isHostAndPort, 'a host and a port, as in 10.0.0.5:2567').optional(),
  LOG_LEVEL: z.enum(LEVELS, `one of ${LEVELS.join(', ')}`).default('info'),
  TRUST_PROXY: z.union([z.string().regex(/^\d$/).transform(Number), list(isProxy, PROXY)], PROXY).default(0),
  ALLOWED_ORIGINS: list(isWebAddress, 'http or https addresses with commas between').default([]),
  HOST_PASSWORD: secret(8),
  METRICS_TOKEN: secret(20),
  TABLE_LIST: onOrOff('on'),
  RATINGS: onOrOff('on'),
  ADMIN_PAGE: onOrOff('on'),
  MEMBERS_ONLY: onOrOff('off'),
  DISCORD_WEBHOOK_URL: service(/^https?:\/\//, 'https://discord.com/api/webhooks/ID/TOKEN'),
  SLACK_WEBHOOK_URL: service(/^https?:\/\//, 'https://hooks.slack.com/services/TEAM/BOT/TOKEN'),
  WEBHOOK_LANGUAGE: z.enum(['en', 'de'], 'en or de').default('en'),
  REPORTS: onOrOff('on'),
  VOICE_LINKS: onOrOff('on'),
  BOT_THREADS: whole(0, 64, 2),
  PUSH_SERVICES: list(isPushService, PUSH)
    .refine((all) => all.length <= 20 && (all.length === 1 || !all.includes('off')), PUSH)
    .transform((all) => [...new Set(all)].filter((host) => host !== 'off'))
    .prefault(KNOWN_PUSH_SERVICES),

  AWAY_SECONDS: whole(1, 86_400, 30),
  LOBBY_DAYS: whole(1, 3650, 2),
  TABLE_DAYS: whole(1, 3650, 30),
  MATCH_DAYS: whole(1, 3650, 365),
  HISTORY_DAYS: whole(1, 3650, 3650),
  NEW_PLAYER_DAYS: whole(1, 3650, 7),
  PLAYER_DAYS: whole(1, 3650, 400),
  LINK_MINUTES: whole(1, 1440, 10),

  MAX_BODY_BYTES: whole(512, 1_048_576, 4096),
  MAX_MESSAGE_BYTES: whole(512, 1_048_576, 16_384),
  MAX_BACKLOG_BYTES: whole(1024, 1_073_741_824, 1_048_576),
  MAX_NAME_LENGTH: whole(4, 100, LIMITS.name),
  MAX_CHAT_LENGTH: whole(1, 2000, LIMITS.chat),
  MAX_CLAIMS: whole(1, 10_000, 200),
  MAX_WATCHERS: whole(0, 1000, 50),
  MAX_TABLES: whole(1, 5_000_000, 100_000),
  MAX_OPEN_TABLES: whole(1, 1_000_000, 5000),
  MESSAGES_PER_SECOND: whole(1, 1_000_000, 10),
  REQUESTS_PER_MINUTE: whole(1, 100_000_000, 6000),
  TABLES_PER_HOUR: whole(1, 100_000_000, TABLES_PER_HOUR),
  OPEN_TABLES_PER_ADDRESS: whole(1, 100_000_000, 500),
  SOCKETS_PER_ADDRESS: whole(1, 100_000_000, 3000),
  STORED_MB_PER_DAY: whole(1, 100_000_000, 50),
  DEALS_PER_HOUR: whole(1, 100_000_000, 40),
  GUESSES_PER_HOUR: whole(1, 100_000_000, 120),
  PASSWORDS_PER_HOUR: whole(1, 100_000_000, 20),
  PLAYERS_PER_HOUR: whole(1, 100_000_000, 500),
  SIGN_INS_PER_HOUR: whole(1, 100_000_000, 250),
  WRONG_KEYS_PER_HOUR: whole(1, 100_000_000, 60),
  SLOW_LISTINGS_PER_DAY: whole(1, 100_000_000, 10),
  REPORTS_PER_HOUR: whole(1, 100_000_000, 120),
  MAX_DEVICES: whole(2, 100, 20),
  MAX_PASSKEYS: whole(1, 100, 10),
});

/** Named as in the environment, and described in docs/operators/settings.md. */
export type Settings = Readonly<z.output<typeof settingsSchema>>;

export const SETTING_NAMES: readonly string[] = Object.keys(settingsSchema.shape);

/** Where the tables are kept. */
export type Storage = Pick<Settings, 'DATA_DIR' | 'DATABASE_URL'>;

/** For commands that need no other setting, and should not fail on one. */
export function readStorage({ DATA_DIR, DATABASE_URL }: Readonly<Record<string, string | undefined>>): Storage {
  return readSettings({ DATA_DIR, DATABASE_URL });
}

/** An empty value counts as unset. Throws a `StartError`, which never repeats a value: it may hold a password. */
export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const given = Object.fromEntries(
    Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()] as const] : [])),
  );
  if ('REDIS_URL' in given && !('DATABASE_URL' in given)) {
    throw new StartError(
      'REDIS_URL needs DATABASE_URL too: the processes of a cluster keep their tables in PostgreSQL.',
    );
  }
  const webhook = ['DISCORD_WEBHOOK_URL', 'SLACK_WEBHOOK_URL'].find((name) => name in given);
  if (webhook && !('PUBLIC_URL' in given))
    throw new StartError(`${webhook} needs PUBLIC_URL too: every post links to this server.`);
  const result = settingsSchema.safeParse(given);
  if (result.success) {
    const scale = Math.max(1, result.data.TABLES_PER_HOUR / TABLES_PER_HOUR);
    for (const name of SCALED) if (!(name in given)) result.data[name] = Math.ceil(result.data[name] * scale);
    // An operator who has said how long matches last has said it of all of them.
    if ('MATCH_DAYS' in given && !('HISTORY_DAYS' in given)) result.data.HISTORY_DAYS = result.data.MATCH_DAYS;
    return result.data;
  }
  const faults = new Set(result.error.issues.map(({ path, message }) => `${String(path[0])} must be ${message}.`));
  throw new StartError([...faults].join(' '));
}
