import { parseCode } from '@foolsgold/protocol/api';

export type Route =
  | { readonly at: 'front' }
  | { readonly at: 'table'; readonly code: string; readonly view?: 'screen' | 'replay' | 'review' }
  /** Carries a seat to another device. */
  | { readonly at: 'seat'; readonly code: string; readonly token: string }
  | { readonly at: 'learn'; readonly game: string }
  | { readonly at: 'replay'; readonly id: string; readonly step?: number }
  | { readonly at: 'me'; readonly view?: 'settings' }
  | { readonly at: 'sign-in' }
  | { readonly at: 'standings'; readonly game?: string }
  /** Signs a device in: a link that another device showed, or a recovery link. */
  | { readonly at: 'link' | 'recover'; readonly secret: string }
  | { readonly at: 'admin'; readonly view?: string }
  /** The link from `foolsgold admin`. */
  | { readonly at: 'operator'; readonly secret: string }
  /** An invitation stays in the address bar, so that a chat's own browser can hand it on to the real one. */
  | { readonly at: 'join'; readonly invitation: string }
  | { readonly at: 'nowhere' };

export const SECRET_LENGTH = 32;
/** Of a field that takes a pasted link. */
export const LONGEST_LINK = 2000;

const WORD = /^[\w-]{1,200}/;
/** A token may end in `_` or `-`, so only its length tells it from the `_` that closes a chat's italics. */
const TOKEN = /^[\w-]{32}(?=[_-]*$)/;

/** The start of a part, without the full stop, bracket or quotation mark of the sentence that the link stood in. */
function wordOf(part = ''): string {
  return WORD.exec(part)?.[0] ?? '';
}

function nameOf(part?: string): string {
  return wordOf(part)
    .replace(/[_-]+$/, '')
    .toLowerCase();
}

function unescaped(hash: string): string {
  try {
    return decodeURIComponent(hash);
  } catch {
    return hash;
  }
}

function parseTable([text = '', second, third]: readonly string[]): Route {
  const code = parseCode(wordOf(text)) ?? parseCode(text);
  const [view, token] = [nameOf(second), wordOf(third)];
  if (!code) return { at: 'nowhere' };
  if (view === 'seat' && token) return { at: 'seat', code, token: TOKEN.exec(token)?.[0] ?? token };
  return view === 'screen' || view === 'replay' || view === 'review'
    ? { at: 'table', code, view }
    : { at: 'table', code };
}

/** A secret has one length, so whatever follows it is dropped, and so is a space where a mail broke the line. */
function secretOf(part = ''): string {
  return wordOf(part.replace(/\s/g, '')).slice(0, SECRET_LENGTH);
}

/**
 * Routes are hashes, which a browser never sends: the page works under any path, and a token reaches no log.
 * They are read as people paste them: in any case, escaped, and with punctuation or a tracker's query behind them.
 */
export function parseRoute(hash: string): Route {
  const [first, ...rest] = unescaped(hash)
    .replace(/[?&].*/s, '')
    .split(/[#/]/)
    .filter(Boolean);
  const [kind, word, step] = [first, ...rest].map(nameOf);
  if (!kind) return { at: 'front' };
  if (kind === 't') return parseTable(rest);
  if (kind === 'me') return word === 'settings' ? { at: kind, view: word } : { at: kind };
  if (kind === 'sign-in') return { at: kind };
  if (kind === 'standings') return { at: kind, game: word };
  if (kind === 'admin') return { at: kind, view: word };
  if (kind === 'join') return { at: kind, invitation: secretOf(rest[0]) };
  if (kind === 'link' || kind === 'recover' || kind === 'operator') return { at: kind, secret: secretOf(rest[0]) };
  if (!word) return { at: 'nowhere' };
  if (kind === 'learn') return { at: 'learn', game: word };
  if (kind !== 'r') return { at: 'nowhere' };
  return /^\d{1,6}$/.test(step ?? '') ? { at: 'replay', id: word, step: Number(step) } : { at: 'replay', id: word };
}

/** The route of a link of ours that stands somewhere in `text`, as in a pasted message. */
export function findRoute(text: string): Route {
  return parseRoute(/(#|%23)(\/|%2F).*/is.exec(text)?.[0] ?? '');
}

export function makeRoute(route: Route): string {
  switch (route.at) {
    case 'table':
      return route.view ? `#/t/${route.code}/${route.view}` : `#/t/${route.code}`;
    case 'seat':
      return `#/t/${route.code}/seat/${route.token}`;
    case 'learn':
      return `#/learn/${route.game}`;
    case 'replay':
      return route.step ? `#/r/${route.id}/${route.step}` : `#/r/${route.id}`;
    case 'me':
    case 'admin':
      return route.view ? `#/${route.at}/${route.view}` : `#/${route.at}`;
    case 'join':
      return `#/join/${route.invitation}`;
    case 'sign-in':
      return '#/sign-in';
    case 'standings':
      return route.game ? `#/standings/${route.game}` : '#/standings';
    case 'link':
    case 'recover':
    case 'operator':
      return `#/${route.at}/${route.secret}`;
    default:
      return '#/';
  }
}
