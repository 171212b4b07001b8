// Posts listed tables and their results to the chats that the operator has named.
import type { EventOf } from '../../jobs/events.ts';
import { readResults } from '../../matches/results.ts';
import { DAY, MINUTE } from '../../settings/clock.ts';
import { report } from '../../settings/failures.ts';
import type { Services } from '../../tables/services.ts';
import { readListed } from '../listed-tables.ts';
import { gameTitle, type PreviewWords, readPreviewWords } from '../preview-words.ts';
import { Channel } from './channel.ts';
import { forDiscord, forSlack, type Post } from './formats.ts';
import { resultSentence, tableSentence } from './words.ts';

const TYPES = ['table-listed', 'listed-match-ended'] as const;
type News = EventOf<(typeof TYPES)[number]>;

const FORMATS = [
  ['DISCORD_WEBHOOK_URL', forDiscord],
  ['SLACK_WEBHOOK_URL', forSlack],
] as const;

/** How long a live table is worth announcing, and how long anything else is. */
const LIVE_NEWS_MS = 15 * MINUTE;
const NEWS_MS = DAY;
/** The start of the name of a webhook's consumer. */
const QUEUE = 'webhook ';

/** Made from what is stored now, so a table that has turned private and a name that has been deleted are not told. */
async function postFor(
  { db, mods, settings, clock }: Services,
  words: PreviewWords | undefined,
  news: News,
): Promise<Post | undefined> {
  const { WEBHOOK_LANGUAGE: language, PUBLIC_URL: front } = settings;
  const age = clock.date() - news.at;
  if (age > NEWS_MS) return undefined;
  const titleOf = (game: string): string => gameTitle(mods, words, language, game);
  if (news.type === 'table-listed') {
    const table = await readListed(db, news.code);
    if (!table || (!table.turnHours && age > LIVE_NEWS_MS)) return undefined;
    return { sentence: tableSentence(language, titleOf(table.game), table), link: `${front}?t=${table.code}` };
  }
  const [{ result } = {}] = await readResults(db, [news.match]);
  if (result?.ended !== 'played') return undefined;
  return { sentence: resultSentence(language, titleOf(result.game), result), link: `${front}#/r/${result.id}` };
}

/** Before the outbox starts. */
export async function startWebhooks(services: Services, pageDir: string): Promise<void> {
  const { outbox, settings } = services;
  for (const [setting, format] of FORMATS) {
    const url = settings[setting];
    if (url === undefined || !settings.TABLE_LIST) continue;
    const words = (await readPreviewWords(pageDir)).get(settings.WEBHOOK_LANGUAGE);
    const channel = new Channel(services, setting, url);
    const handle = async (news: News, signal: AbortSignal): Promise<void> => {
      if (!(await postFor(services, words, news))) return;
      await channel.takeTurn(signal);
      // It may have changed while it waited.
      const post = await postFor(services, words, news);
      if (post) await channel.post(format(post), signal);
    };
    outbox.subscribe({ name: QUEUE + setting, types: TYPES, handle });
  }
  await outbox.dropOrphans(QUEUE).catch((error: unknown) => report(services, 'server', error));
}
