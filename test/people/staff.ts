import { readNotes } from '../../apps/server/src/admin/note.ts';
import type { Act, ActResult } from '../../packages/protocol/src/admin.ts';
import { Agent } from './agent.ts';

/** Asks the server of this `DATA_DIR` for an act, as the operator's command does. */
export async function command(folder: string, act: Act): Promise<ActResult> {
  const [{ url, token }] = await readNotes(folder);
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const response = await fetch(`${url}operator/acts`, { method: 'POST', headers, body: JSON.stringify(act) });
  if (!response.ok) throw new Error(`${act.type} failed: ${await response.text()}`);
  return (await response.json()) as ActResult;
}

/** A page that has opened the link from `foolsgold admin`. */
export async function newOperator(url: string, folder: string, name = 'Olga'): Promise<Agent> {
  const page = Agent.page(url);
  await page.ok('POST', 'admin/sessions', {
    secret: (await command(folder, { type: 'admin-link' })).link!.secret,
    name,
  });
  return page;
}

/** A page that has come by an invitation, which works on an open server too. */
export async function newMember(url: string, folder: string, name: string): Promise<Agent> {
  const page = Agent.page(url);
  const { link } = await command(folder, { type: 'invite', uses: 1, days: 1 });
  await page.ok('POST', 'members', { secret: link!.secret, name });
  return page;
}

export async function newModerator(url: string, folder: string, name = 'Mo'): Promise<Agent> {
  const page = await newMember(url, folder, name);
  await command(folder, { type: 'name-moderator', player: (await page.me()).id });
  return page;
}
