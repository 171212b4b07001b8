import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join } from 'node:path';

/** `elsewhere` is where Debian keeps it, off PATH. */
export function findProgram(name: string, debianPackage: string, elsewhere: string[] = []): string {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...elsewhere];
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (!found)
    throw new Error(`${name} is needed, and is not on PATH. On Debian or Ubuntu: apt install ${debianPackage}`);
  return found;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
