// One nuisance, in a process of its own, so that its clients' work does not count as the neighbours' delay.
// It says when it is ready, begins at the first message, and says when it has stopped after the second.
import { once } from 'node:events';
import { Nuisance, NUISANCES } from './nuisances.ts';

const { fetch } = globalThis;
// The server takes this header's word for where a request comes from.
globalThis.fetch = (url, init) => {
  const headers = new Headers(init?.headers);
  headers.set('x-forwarded-for', '192.0.2.1');
  return fetch(url, { ...init, headers });
};

process.on('disconnect', () => process.exit(0));
const [name = '', url = ''] = process.argv.slice(2);
const nuisance = new Nuisance(url);
const act = await NUISANCES[name]?.(nuisance);
process.send?.('ready');
await once(process, 'message');
const acting = act?.();
await once(process, 'message');
nuisance.isAtWork = false;
await acting;
process.send?.('stopped');
