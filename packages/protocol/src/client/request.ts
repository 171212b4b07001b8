import { ApiError } from '../api-error.ts';
import type { FAILURES } from '../failure.ts';
import type { Failure } from '../table.ts';

const TIMEOUT_MS = 15_000;
/** Written out, so that the front page need not load every failure's sentence. */
const OFFLINE: Failure = {
  code: 'offline',
  facts: {},
  message: 'The server cannot be reached.' satisfies (typeof FAILURES)['offline'],
};

/** The address of `path` under the server's `api/`, given its front page with or without a last slash or file name. */
export function apiUrl(frontPage: string, path: string): URL {
  const { origin, pathname } = new URL(frontPage);
  return new URL(`${origin}${pathname.replace(/\/([^/]*\.html)?$/, '')}/api/${path}`);
}

function isFailure(body: unknown): body is Failure {
  return typeof body === 'object' && body !== null && 'code' in body && 'facts' in body && 'message' in body;
}

interface Sending {
  readonly method: string;
  readonly body: object | undefined;
  readonly headers?: Readonly<Record<string, string>>;
  readonly timeoutMs?: number;
}

async function send<Reply>(url: URL, { method, body, headers, timeoutMs = TIMEOUT_MS }: Sending): Promise<Reply> {
  const json = body && { headers: { ...headers, 'content-type': 'application/json' }, body: JSON.stringify(body) };
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(url, { method, headers, ...json, signal: AbortSignal.timeout(timeoutMs) });
    reply = await response.json();
  } catch {
    throw new ApiError(OFFLINE);
  }
  if (!response.ok) throw new ApiError(isFailure(reply) ? reply : OFFLINE);
  return reply as Reply;
}

/** A GET, or a POST of `body`. Throws an `ApiError`, whose code is `offline` unless our own server answered. */
export async function request<Reply>(
  frontPage: string,
  path: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Reply> {
  return send(apiUrl(frontPage, path), { method: body ? 'POST' : 'GET', body, timeoutMs });
}

/**
 * Asks `path` under `api/` for a page in a browser, whose player the server then keeps in a cookie.
 * Opening or joining a table in this way makes a player, if the browser has none.
 */
export async function requestAsPage<Reply>(
  frontPage: string,
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
  path: string,
  body?: object,
): Promise<Reply> {
  const headers = { 'foolsgold-page': new URL('..', apiUrl(frontPage, '')).href };
  return send(apiUrl(frontPage, path), { method, body, headers });
}
