// What every route that opens a table, or seats someone, asks of its caller.
import { isSecret } from '../http/secret.ts';
import type { Caller } from '../players/callers.ts';
import { refuse } from '../settings/failures.ts';
import type { Services } from './services.ts';

/** Every place of a player who is a bot is a bot's, whatever the request says. */
export function asDeclared<Wanted extends { readonly bot?: boolean }>(
  wanted: Wanted,
  caller: Caller | undefined,
): Wanted {
  return caller?.player.bot ? { ...wanted, bot: true } : wanted;
}

/** An address that has used up its tries is refused before the comparison, and so learns nothing from more. */
function checkPassword({ settings, limits }: Services, address: string, password: string | undefined): void {
  if (settings.HOST_PASSWORD === undefined) return;
  if (!password) refuse('password-needed');
  const refund = limits.passwords.take(address);
  if (!isSecret(password, settings.HOST_PASSWORD)) refuse('wrong-password');
  refund();
}

/** Calls `open` if the address may open a table. One that is not opened does not count against it. */
export async function withLeaveToOpen<Result>(
  services: Services,
  address: string,
  password: string | undefined,
  open: () => Promise<Result>,
): Promise<Result> {
  checkPassword(services, address, password);
  const refund = services.limits.tables.take(address);
  return open().catch((error: unknown) => {
    refund();
    throw error;
  });
}
