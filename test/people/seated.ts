import { play, shows, type Site } from '../../apps/server/src/test/site.ts';
import type { Connection, Ticket } from '../../packages/protocol/src/client/index.ts';
import type { Agent } from './agent.ts';

export interface Seated {
  readonly code: string;
  readonly match: string;
  readonly tickets: readonly Ticket[];
  readonly tabs: readonly Connection[];
}

/** A dealt game of the vault, in which the seats take turns. The keys are the people's names. */
export async function seated(here: Site, people: Record<string, Agent>, options: object = {}): Promise<Seated> {
  const tickets: Ticket[] = [];
  for (const [name, agent] of Object.entries(people))
    tickets.push(await (tickets.length === 0 ? agent.open(name) : agent.join(tickets[0].code, name)));
  const tabs = tickets.map((ticket) => here.open(ticket));
  await here.deal(tabs, { options });
  return { code: tickets[0].code, match: tabs[0].snapshot!.match!.id, tickets, tabs };
}

/** The same, played to its end. */
export async function played(here: Site, people: Record<string, Agent>): Promise<Seated> {
  const table = await seated(here, people, { rounds: 1 });
  await play(table.tabs[0], 'pass');
  await Promise.all(table.tabs.map((tab) => shows(tab, ({ match }) => match?.result)));
  return table;
}
