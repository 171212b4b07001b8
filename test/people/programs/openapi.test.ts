import { expect, test } from '@jest/globals';
import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { HttpTap } from '../../../apps/server/src/test/http-tap.ts';
import { site } from '../../../apps/server/src/test/site.ts';
import { games } from '../../../packages/rules/src/games/index.ts';
import { Agent } from '../agent.ts';
import * as staff from '../staff.ts';

type Json = ReturnType<typeof JSON.parse>;

/** The document lets answers grow. Here a field that it does not name is a fault. */
function closed(document: Json): Json {
  return JSON.parse(JSON.stringify(document), (_, value) =>
    value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value,
  );
}

/** Calls the server as a client that was made from its document would, and holds both sides to that. */
async function clientOf(url: string) {
  const document = await new Agent(url).ok('GET', 'openapi.json');
  const formats = { 'date-time': /^\d{4}-\d\d-\d\dT[\d:.]+Z$/ };
  const ajv = new Ajv2020({ strict: false, formats }).addSchema(closed(document), 'api');
  const operations = Object.entries<Json>(document.paths).flatMap(([path, methods]) =>
    Object.entries<Json>(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
  const untried = new Set<string>(operations.map(({ operationId }) => operationId));
  const faultsOf = ({ content }: Json, value: unknown) =>
    ajv.validate(`api${content['application/json'].schema.$ref}`, value) ? [] : ajv.errors;

  async function call(id: string, { token, body, ...given }: Json = {}): Promise<Json> {
    const { path, method, parameters, security, requestBody, responses } = operations.find(
      (it) => it.operationId === id,
    );
    const inQuery = parameters.filter((it: Json) => it.in === 'query' && it.name in given);
    const query = new URLSearchParams(inQuery.map(({ name }: Json) => [name, given[name]]));
    const address = `${path.slice('/api/'.length).replace(/\{(\w+)\}/g, (_: string, name: string) => given[name])}?${query.toString()}`;
    const headers: Record<string, string> = token && security.length > 0 ? { authorization: `Bearer ${token}` } : {};
    const reply = await new Agent(url, headers).call(method.toUpperCase(), address, body);
    const described = reply.status < 400 ? responses[reply.status] : document.components.responses.Failure;
    expect([id, faultsOf(described, reply.body)]).toEqual([id, []]);
    const isFit = !requestBody || faultsOf(requestBody, body)?.length === 0;
    expect([id, body, isFit]).toEqual([id, body, reply.code !== 'bad-message']);
    if (reply.status < 400) untried.delete(id);
    return reply.body;
  }
  return { call, untried };
}

test('the document is valid OpenAPI 3.1, and names the server under its sub-path', async () => {
  const here = await site({ environment: { PUBLIC_URL: 'https://example.org/cave/' } });
  const document = await new Agent(here.url).ok('GET', 'openapi.json');
  const validator = new Validator();
  expect(await validator.validate(document)).toEqual({ valid: true });
  expect([validator.version, document.servers]).toEqual(['3.1', [{ url: 'https://example.org/cave' }]]);
  const ajv = new Ajv2020();
  for (const schema of Object.values<Json>(document.components.schemas)) expect(ajv.validateSchema(schema)).toBe(true);
  expect(await validator.validate({ ...document, paths: { '/api': { get: { responses: 7 } } } })).toMatchObject({
    valid: false,
  });
});

test('every operation answers as the document says, and takes the bodies that it describes', async () => {
  const here = await site();
  const { call, untried } = await clientOf(here.url);
  const [ann, bob] = [
    await call('createPlayer', { body: { name: 'Ann' } }),
    await call('createPlayer', { body: { name: 'Bob' } }),
  ];
  const hal = await call('createPlayer', { body: { name: 'Hal', bot: true } });
  const { link } = await staff.command(here.stage.folder, { type: 'invite', uses: 1, days: 1 });
  await call('acceptInvitation', { body: { secret: link!.secret, name: 'Cy' } });
  const first = await call('createTable', { token: ann.token, body: { name: 'Ann', game: 'saboteur', listed: true } });
  const { code } = first;
  const command = async (ticket: Json, body: object) => (await call('command', { ...ticket, body })).ok;
  expect(await command(first, { type: 'choose', choices: { game: 'vault', options: { rounds: 2 } } })).toBe(true);
  const second = await call('findSeat', { token: bob.token, body: { name: 'Bob', game: 'vault' } });
  const onlooker = await call('enterTable', { token: hal.token, code, body: { name: 'Hal', watch: true } });
  expect(await command(first, { type: 'choose', choices: { rated: true, options: {}, turnHours: 24 } })).toBe(true);
  expect((await call('listTables', { limit: 5 })).tables).toMatchObject([{ code }]);
  await call('getTable', { code });
  await call('getSeat', onlooker);

  expect(await command(first, { type: 'start' })).toBe(true);
  await command(first, { type: 'claim', claim: { about: 1, says: 'tucking' } });
  await command(first, { type: 'chat', text: 'Hello' });
  await command(onlooker, { type: 'chat', text: 'Hush' });
  expect((await call('listMyTables', ann)).tables).toMatchObject([{ yourTurn: true }]);
  const { match, cursor } = await call('getSeat', await call('getTicket', { token: ann.token, code }));
  const move = (ticket: Json, after: number, moves: unknown) =>
    call('move', { ...ticket, body: { match, after, moves } });
  expect(await move(second, 0, ['pass'])).toMatchObject({ ok: false });
  expect(await move(first, 0, ['pass'])).toEqual({ ok: true });
  for (const moves of [undefined, [], 'pass', Array(17).fill('pass')])
    expect(await move(first, 1, moves)).toMatchObject({ code: 'bad-message' });
  for (const body of [{ type: 'arrange' }, { type: 'chat' }, { type: 'start', now: true }]) await command(first, body);
  for (let round = 1; round < 50; round++) await move([first, second][round % 2], Math.floor(round / 2), ['pass']);
  expect(await call('getSeat', { ...first, after: cursor, wait: 1 })).toMatchObject({ phase: 'over' });

  await call('getMatch', { id: match });
  expect((await call('listMatches', { ...ann, limit: 1 })).matches).toHaveLength(1);
  await here.stage.pass(0);
  expect((await call('getMatchRatings', { id: match })).seats).toHaveLength(2);
  expect((await call('getBoard', { token: ann.token, game: 'vault' })).rows).toHaveLength(2);
  expect((await call('getMyRatings', ann)).ratings).toHaveLength(1);
  for (const id of ['listBoards', 'getSite', 'listGames', 'getMe', 'deleteMe']) await call(id, { token: hal.token });
  await call('getGameSchema', { game: 'caverns' });
  expect(await call('getSeat', onlooker)).toMatchObject({ code: 'bad-ticket' });
  expect([...untried]).toEqual([]);
});

test("each built-in game's schemas are served, and its options and a seat's answer fit them", async () => {
  const here = await site();
  const [agent, { call }] = [new Agent(here.url), await clientOf(here.url)];
  const listed: Json[] = (await call('listGames')).games;
  expect(listed.filter(({ schema }) => schema === null)).toMatchObject([{ id: 'vault' }]);
  for (const { id, players, options, schema } of listed.filter((game) => game.schema)) {
    const ticket = await agent.open('Hal', { game: id, bots: Math.min(players.max, 4) - 1, start: true });
    const view = await call('getSeat', ticket);
    const ajv = new Ajv({ strict: false });
    const fits = ajv.compile(await agent.ok('GET', schema.replace('api/', '')));
    expect([id, view.phase, fits(view), fits({ ...view, shared: {} })]).toEqual([id, 'playing', true, false]);
    const takes = new Ajv2020({ strict: false }).compile(options);
    expect([id, takes({}), takes(view.table.options), takes({ unheardOf: 1 })]).toEqual([id, true, true, false]);
    await new HttpTap(here, ticket).send({ type: 'leave' });
  }
  for (const { id, version } of games)
    expect((await call('getGameSchema', { game: id, version })).properties.version.const).toBe(version);
  for (const path of ['vault/schema', 'constructor/schema', 'caverns/schema?version=99'])
    expect(await agent.call('GET', `games/${path}`)).toMatchObject({ status: 404 });
});
