import { ApiError, failure } from '../failure.ts';
import type { Failure } from '../table.ts';

const TIMEOUT_MS = 15_000;

/** The address of `path` under the server's `api/`, given its front page with or without a last slash or file name. */
export function apiUrl(frontPage: string, path: string): URL {
  const { origin, pathname } = new URL(frontPage);
  return new URL(`${origin}${pathname.replace(/\/([^/]*\.html)?$/, '')}/api/${path}`);
}

function isFailure(body: unknown): body is Failure {
  return typeof body === 'object' && body !== null && 'code' in body && 'facts' in body && 'message' in body;
}

/** A GET, or a POST of `body`. Throws an `ApiError`, whose code is `offline` unless our own server answered. */
export async function request<Reply>(
  frontPage: string,
  path: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Reply> {
  const url = apiUrl(frontPage, path);
  const post = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(url, { ...post, signal: AbortSignal.timeout(timeoutMs) });
    reply = await response.json();
  } catch {
    throw new ApiError(failure('offline'));
  }
  if (!response.ok) throw new ApiError(isFailure(reply) ? reply : failure('offline'));
  return reply as Reply;
}
