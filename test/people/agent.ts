import type { Ticket } from '../../packages/protocol/src/client/index.ts';
import type { Me, PlayerTable } from '../../packages/protocol/src/index.ts';

const FIREFOX = 'Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0';

/** A body, whose shape is for the test to assert. */
type Json = ReturnType<typeof JSON.parse>;

export interface Reply {
  readonly status: number;
  readonly headers: Headers;
  /** The code of the failure, or `ok`. */
  readonly code: string;
  readonly body: Json;
}

/** One device that calls the API: a page with a cookie jar, or a program with a token. */
export class Agent {
  /** Every token and link that the server has given it. */
  readonly secrets: string[] = [];
  readonly cookies = new Map<string, string>();
  url: string;
  headers: Record<string, string>;

  constructor(url: string, headers: Record<string, string> = {}) {
    this.url = url;
    this.headers = headers;
  }

  /** Our page at `url`, or behind a proxy at `page`. It has no player until it opens or joins a table. */
  static page(url: string, page = url): Agent {
    return new Agent(url, { 'foolsgold-page': page, origin: new URL(page).origin, 'user-agent': FIREFOX });
  }

  /** A program with a new player. */
  static async program(url: string, name: string): Promise<Agent> {
    const agent = new Agent(url);
    const { token } = await agent.ok('POST', 'players', { name });
    agent.cookies.clear();
    agent.headers = { authorization: `Bearer ${token}` };
    return agent;
  }

  async call(method: string, path: string, json?: object, headers: Record<string, string> = {}): Promise<Reply> {
    const cookie = [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
    const response = await fetch(`${this.url}api/${path}`, {
      method,
      body: json && JSON.stringify(json),
      headers: { 'content-type': 'application/json', cookie, ...this.headers, ...headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=');
      if (value === '') this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
    const body: Json = await response.json();
    this.secrets.push(...[body?.token, body?.secret, ...this.cookies.values()].filter(Boolean));
    return { status: response.status, headers: response.headers, code: response.ok ? 'ok' : body.code, body };
  }

  /** The body of an answer that must be no failure. */
  async ok(method: string, path: string, json?: object): Promise<Json> {
    const { code, body } = await this.call(method, path, json);
    if (code !== 'ok') throw new Error(`${method} api/${path} failed: ${code}`);
    return body;
  }

  async codeOf(method: string, path: string, json?: object): Promise<string> {
    return (await this.call(method, path, json)).code;
  }

  me(): Promise<Me> {
    return this.ok('GET', 'me');
  }

  async tables(): Promise<PlayerTable[]> {
    return (await this.ok('GET', 'me/tables')).tables;
  }

  open(name: string, table: object = {}): Promise<Ticket> {
    return this.ok('POST', 'tables', { name, game: 'vault', ...table });
  }

  join(code: string, name: string, entrance: object = {}): Promise<Ticket> {
    return this.ok('POST', `tables/${code}/places`, { name, ...entrance });
  }

  ticket(code: string): Promise<Ticket> {
    return this.ok('POST', `tables/${code}/tickets`, {});
  }

  /** The secret of a new link for another device, or of a new recovery link. */
  async link(kind: 'links' | 'recovery' = 'links'): Promise<string> {
    return (await this.ok('POST', `me/${kind}`, {})).secret;
  }

  /** A fresh page that has signed in as this one's player. */
  async anotherDevice(url = this.url): Promise<Agent> {
    const page = Agent.page(url);
    await page.ok('POST', 'devices', { secret: await this.link() });
    return page;
  }

  async deviceId(): Promise<string> {
    return (await this.me()).devices.find(({ current }) => current)!.id;
  }
}
