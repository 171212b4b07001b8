import { readFile, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { Request, RequestHandler } from 'express';

const TWINS = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
];
/** Plain names only: no step up, no hidden file, nothing encoded. */
const FILE_PATH = /^(\/[\w@-][\w@.-]*)+$/;

/** A link of ours whose `#` an app has escaped, or the front page's with its sentence's punctuation behind it. */
const MANGLED_LINK = /^\/(?:%23([\w/%.,;:!)-]*)|[.,;:!)\]'*]+)$/;

/** Where such a link was meant to lead. It is relative, since the page may be under any path. */
function mendedLink(path: string): string | undefined {
  const [link, route] = MANGLED_LINK.exec(path) ?? [];
  return link && `./${'../'.repeat(link.split('/').length - 2)}${route ? `#${route}` : ''}`;
}

async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() === true;
}

async function twinFor(request: Request, file: string): Promise<(typeof TWINS)[number] | undefined> {
  for (const twin of TWINS) {
    const isWanted = request.headers['accept-encoding'] !== undefined && request.acceptsEncodings(twin.encoding);
    if (isWanted && (await isFile(file + twin.suffix))) return twin;
  }
  return undefined;
}

/** Read each time, since the page can be rebuilt under a running server. */
export function readBuild(folder: string): Promise<string> {
  return readFile(join(folder, 'build.txt'), 'utf8').then(
    (text) => text.trim(),
    () => 'unbuilt',
  );
}

/** Serves the built page. Files in `assets/` are named by their content, so they never change. */
export function servePage(folder: string): RequestHandler {
  return async (request, response, next) => {
    const path = request.path === '/' ? '/index.html' : request.path;
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const meant = isRead && mendedLink(path);
    if (meant) return response.redirect(meant);
    if (!isRead || !FILE_PATH.test(path) || !(await isFile(join(folder, path)))) return next();
    const twin = await twinFor(request, join(folder, path));
    const headers = {
      'Cache-Control': path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      ...(twin && { 'Content-Encoding': twin.encoding }),
    };
    response.type(extname(path)).vary('Accept-Encoding');
    response.sendFile(path + (twin?.suffix ?? ''), { root: folder, cacheControl: false, acceptRanges: false, headers });
  };
}
