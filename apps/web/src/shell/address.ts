import { parseCode } from '@foolsgold/protocol/api';

export type Route =
  | { readonly at: 'front' }
  | { readonly at: 'table'; readonly code: string; readonly view?: 'screen' | 'replay' }
  /** Carries a seat to another device. */
  | { readonly at: 'seat'; readonly code: string; readonly token: string }
  | { readonly at: 'learn'; readonly game: string }
  | { readonly at: 'replay'; readonly id: string; readonly step?: number }
  | { readonly at: 'nowhere' };

const WORD = /^[\w-]{1,200}$/;

function parseTable([text = '', view, token = '']: readonly string[]): Route {
  const code = parseCode(text);
  if (!code) return { at: 'nowhere' };
  if (view === 'seat' && WORD.test(token)) return { at: 'seat', code, token };
  return view === 'screen' || view === 'replay' ? { at: 'table', code, view } : { at: 'table', code };
}

/** Routes are hashes, which a browser never sends: the page works under any path, and a token reaches no log. */
export function parseRoute(hash: string): Route {
  const [kind, ...rest] = hash.split(/[#/]/).filter(Boolean);
  const [word = '', step = ''] = rest;
  if (kind === undefined) return { at: 'front' };
  if (kind.toLowerCase() === 't') return parseTable(rest);
  if (!WORD.test(word)) return { at: 'nowhere' };
  if (kind === 'learn') return { at: 'learn', game: word };
  if (kind !== 'r') return { at: 'nowhere' };
  return /^\d{1,6}$/.test(step) ? { at: 'replay', id: word, step: Number(step) } : { at: 'replay', id: word };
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
    default:
      return '#/';
  }
}
