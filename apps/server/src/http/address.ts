import { isIPv6 } from 'node:net';
import type { Request } from 'express';

/** An IPv6 subscriber has a whole /64 to choose from, so that is what counts as one address. */
export function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, '').replace(/%.*/, '');
  // Some proxies add the client's port, which changes with each connection.
  if (!isIPv6(plain)) return plain.replace(/:\d+$/, '').slice(0, 64);
  const [head = [], tail = []] = plain.split('::').map((part) => (part === '' ? [] : part.split(':')));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

/** What a request counts against in the limits. */
export function addressOf({ ip = '' }: Pick<Request, 'ip'>): string {
  return networkOf(ip);
}
