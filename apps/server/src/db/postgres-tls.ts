// pg reads `sslmode` unlike psql: it verifies in every mode, and never tries a second way. So an address is turned into
// those that make pg do what psql would. A later parameter overrides an earlier one.

type Environment = Readonly<Record<string, string | undefined>>;

const PLAIN = 'sslmode=disable';
const UNVERIFIED = 'sslmode=no-verify&uselibpqcompat=false';
const KNOWN_ISSUER = 'sslmode=verify-ca&uselibpqcompat=true';
const VERIFIED = 'sslmode=verify-full';

/** Without `sslmode`, any of these has pg insist on a verified certificate or do without TLS, and that stands. */
const PG_PARAMETERS = ['ssl', 'sslcert', 'sslkey', 'sslrootcert', 'sslnegotiation'];

/** In place of a file of authorities, the public ones. Their word says nothing unless the name is checked too. */
const PUBLIC = 'system';

/** The addresses to try, in order. Throws if `sslmode` is none of psql's. */
export function waysTo(url: string, environment: Environment = process.env): string[] {
  const given = Object.fromEntries(new URL(url).searchParams);
  const root = given.sslrootcert ?? environment.PGSSLROOTCERT ?? '';
  if (!given.sslmode && root !== PUBLIC && PG_PARAMETERS.some((name) => given[name])) return [url];

  const file = root === PUBLIC ? '' : root;
  const encrypted = file ? KNOWN_ISSUER : root ? VERIFIED : UNVERIFIED;
  const ways = new Map([
    ['disable', [PLAIN]],
    ['allow', root === PUBLIC ? [VERIFIED] : [PLAIN, encrypted]],
    ['prefer', root === PUBLIC ? [VERIFIED] : [encrypted, PLAIN]],
    ['require', [encrypted]],
    ['verify-ca', [file ? KNOWN_ISSUER : VERIFIED]],
    ['verify-full', [VERIFIED]],
    ['no-verify', [UNVERIFIED]],
  ]).get(given.sslmode || environment.PGSSLMODE || 'prefer');
  if (!ways) throw new RangeError('sslmode must be disable, allow, prefer, require, verify-ca or verify-full');

  const [address = ''] = url.split('#');
  const authorities = file === (given.sslrootcert ?? '') ? '' : `&sslrootcert=${encodeURIComponent(file)}`;
  return ways.map((way) => `${address}${address.includes('?') ? '&' : '?'}${way}${authorities}`);
}

/** Whether the operator has named a mode that takes any certificate. */
export function isUnverified(url: string | undefined, environment: Environment = process.env): boolean {
  if (url === undefined) return false;
  const mode = new URL(url).searchParams.get('sslmode') || environment.PGSSLMODE || '';
  return /^(allow|prefer|require)$/.test(mode) && waysTo(url, environment).some((way) => way.includes(UNVERIFIED));
}

const NO_TLS = 'The server does not support SSL connections';

/** The server is there, and wants it the other way or shares no cipher with us. */
function isTurnedAway({ message, code = '' }: NodeJS.ErrnoException): boolean {
  return message === NO_TLS || /^(28|08P01$|EPROTO$|ERR_SSL_)/.test(code);
}

/** If every way fails, the error has each one's reason. */
export async function firstToConnect<Way, Connection>(
  ways: readonly Way[],
  connect: (way: Way) => Promise<Connection>,
): Promise<Connection> {
  const reasons = new Set<string>();
  for (const way of ways) {
    try {
      return await connect(way);
    } catch (error) {
      if (ways.length === 1 || !isTurnedAway(error as Error)) throw error;
      reasons.add((error as Error).message);
    }
  }
  reasons.delete(NO_TLS);
  throw new Error([...reasons].join('; then '));
}
