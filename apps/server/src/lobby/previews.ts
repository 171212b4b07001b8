// The front page with Open Graph tags, from which a chat makes its preview of a link.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { TableInfo } from '@foolsgold/protocol';
import { type Request, Router } from 'express';
import { addressOf } from '../http/address.ts';
import { failureOf } from '../settings/failures.ts';
import { codeIn } from '../tables/code.ts';
import { seatingOf } from '../tables/listing.ts';
import { parseBodyUnlessDamaged, type TableRecord } from '../tables/record.ts';
import type { Services } from '../tables/services.ts';
import { isSlow } from '../tables/state.ts';
import { gameTitle, type PreviewWords, readPreviewWords } from './preview-words.ts';

/** What takes the place of the page's own tags. A chat keeps its copy for good, so it has no code and nobody's name. */
interface Preview {
  readonly title?: string;
  readonly description?: string;
  readonly image?: string;
}

interface Found {
  readonly record: TableRecord;
  readonly phase: TableInfo['phase'];
}

const TAG = /(<meta property="og:(title|description|image)" content=")([^"]*)/g;

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** From its row: a chat's visit brings no table into memory. */
async function readTable({ db }: Services, code: string): Promise<Found | undefined> {
  const row = await db
    .selectFrom('tables')
    .leftJoin('matches', 'matches.id', 'tables.match_id')
    .select(['record', 'status'])
    .where('code', '=', code)
    .executeTakeFirst();
  const record = row && parseBodyUnlessDamaged(row.record)?.record;
  return record && { record, phase: row.status === 'playing' || row.status === 'over' ? row.status : 'lobby' };
}

/** It draws on the same allowances as `GET api/tables/CODE`. Past them, a right code looks like a wrong one. */
async function guess(services: Services, code: string, address: string): Promise<Found | undefined> {
  const { requests, guesses } = services.limits;
  try {
    requests.take(address);
    guesses.check(address);
    const found = await readTable(services, code);
    if (found) guesses.check(address);
    else guesses.take(address);
    return found;
  } catch (error) {
    // A person who follows the link still needs the page, which tells them what is wrong.
    services.metrics.refused(failureOf(services, 'server', error).code);
    return undefined;
  }
}

function describe(services: Services, { record, phase }: Found, words: PreviewWords): string {
  if (record.choices.locked) return words.locked;
  const state = phase === 'lobby' ? words.free[seatingOf(services, record, phase).free] : words[phase];
  return [state, isSlow(record) && words.slow].filter(Boolean).join(' ');
}

async function previewFor(services: Services, pageDir: string, request: Request): Promise<Preview> {
  const { t: typed, l: wished } = request.query;
  // A chat's server is no member.
  const code = !services.settings.MEMBERS_ONLY && typeof typed === 'string' && codeIn(typed);
  const found = code && (await guess(services, code, addressOf(request)));
  if (!found) return {};
  const languages = await readPreviewWords(pageDir);
  const language = typeof wished === 'string' && languages.has(wished) ? wished : 'en';
  const words = languages.get(language);
  if (!words) return {};
  const { game } = found.record.choices;
  return {
    title: gameTitle(services.mods, words, language, game),
    description: describe(services, found, words),
    image: Object.hasOwn(words.titles, game) ? `previews/${game}.jpg` : undefined,
  };
}

/** Chats take a picture only by its whole address. */
function withPreview(html: string, preview: Preview, front: string): string {
  return html.replace(TAG, (tag, start: string, name: keyof Preview, own: string) => {
    const text = name === 'image' ? (URL.parse(preview.image ?? own, front)?.href ?? own) : preview[name];
    return text === undefined ? tag : start + escaped(text);
  });
}

/** From the root. A table's link is `?t=CODE`, with `&l=de` for a preview in another language than English. */
export function previewRoutes(services: Services, pageDir: string): Router {
  const router = Router();

  router.get('/', async (request, response, next) => {
    const html = await readFile(join(pageDir, 'index.html'), 'utf8').catch(() => undefined);
    if (html === undefined) return next();
    const front = services.settings.PUBLIC_URL ?? `${request.protocol}://${request.host}/`;
    const page = withPreview(html, await previewFor(services, pageDir, request), front);
    const isZipped = request.headers['accept-encoding'] !== undefined && request.acceptsEncodings('gzip') !== false;
    response.type('html').vary('Accept-Encoding').set('Cache-Control', 'no-cache');
    if (request.query.t !== undefined) response.set('X-Robots-Tag', 'noindex');
    if (isZipped) response.set('Content-Encoding', 'gzip');
    response.send(isZipped ? gzipSync(page) : page);
  });

  // Some chats show the picture straight from here.
  router.use('/previews', (_, response, next) => {
    response.set('Cross-Origin-Resource-Policy', 'cross-origin');
    next();
  });

  return router;
}
