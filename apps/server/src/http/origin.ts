import type { IncomingMessage } from 'node:http';
import type { Settings } from '../settings/settings.ts';

/** Of the three headers together. This runs before any limit, and each name in them takes time to read. */
const LONGEST = 1024;

/**
 * Whether a request comes from our own page, or from no page at all. The forwarded host needs no
 * trusted proxy: the check is against other sites, and a browser does not let them set that header.
 */
export function isOwnOrigin(settings: Settings, { headers }: Pick<IncomingMessage, 'headers'>): boolean {
  const { origin } = headers;
  if (origin === undefined) return true;
  const forwarded = String(headers['x-forwarded-host'] ?? '');
  if (`${origin}${headers.host}${forwarded}`.length > LONGEST || !URL.canParse(origin)) return false;
  const { protocol, host } = new URL(origin);
  const hosts = [headers.host, ...forwarded.split(',')];
  const isOurs = (address: string | undefined): boolean =>
    address !== undefined && URL.canParse(address) && new URL(address).origin === origin;
  return (
    host !== '' &&
    [
      settings.PUBLIC_URL,
      ...settings.ALLOWED_ORIGINS,
      ...hosts.map((name) => name && `${protocol}//${name.trim()}`),
    ].some(isOurs)
  );
}
