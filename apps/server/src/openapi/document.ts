import rules from '@foolsgold/rules/package.json' with { type: 'json' };
import * as z from 'zod';
import { failureSchema } from './answers.ts';
import { components } from './components.ts';
import { type Operation, OPERATIONS } from './operations.ts';

const ABOUT =
  'The routes that are meant for programs; docs/modders/http.md of the manual walks through them. Times are ISO 8601. Answers may gain fields.';

const SECURITY = { ticket: [{ ticket: [] }], player: [{ player: [] }], 'player-if-any': [{}, { player: [] }] };

const SECURITY_SCHEMES = {
  ticket: { type: 'http', scheme: 'bearer', description: 'The token of a ticket, which opens one place at one table.' },
  player: { type: 'http', scheme: 'bearer', description: "A player's token, from POST /api/players." },
};

function uriOf(id: string): string {
  return `#/components/schemas/${id}`;
}

function contentOf(schema: z.ZodType): object {
  const id = components.get(schema)?.id;
  if (id === undefined) throw new RangeError('A body or an answer is not among the components.');
  return { 'application/json': { schema: { $ref: uriOf(id) } } };
}

function parametersOf(path: string, query: z.ZodType = z.object({})): object[] {
  const inPath = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => name);
  const { properties = {}, required = [] } = z.toJSONSchema(query, { io: 'input' });
  return [
    ...inPath.map((name) => ({ name, in: 'path', required: true, schema: { type: 'string' } })),
    ...Object.entries(properties).flatMap(([name, schema]) =>
      inPath.includes(name) ? [] : [{ name, in: 'query', required: required.includes(name), schema }],
    ),
  ];
}

function describe(tag: string, path: string, operation: Operation): object {
  const { id, summary, description, token, query, body, status = 200, answer, links } = operation;
  return {
    operationId: id,
    tags: [tag],
    summary,
    description,
    security: token ? SECURITY[token] : [],
    parameters: parametersOf(path, query),
    requestBody: body && { required: true, content: contentOf(body) },
    responses: {
      [status]: {
        description: status === 200 ? 'The answer.' : 'It has been made.',
        content: contentOf(answer),
        links,
      },
      default: { $ref: '#/components/responses/Failure' },
    },
  };
}

/** As input, an object that is not strict allows other fields, as an answer that may grow has to. */
function schemas(): object {
  const made = Object.entries(z.toJSONSchema(components, { io: 'input', uri: uriOf }).schemas);
  return Object.fromEntries(made.map(([id, { $schema: _draft, $id: _id, ...schema }]) => [id, schema]));
}

/** OpenAPI 3.1. `publicUrl` is the front page, which may be under a sub-path. */
export function openApiDocument(publicUrl: string | undefined): object {
  const paths: Record<string, object> = {};
  for (const [tag, operations] of Object.entries(OPERATIONS)) {
    for (const operation of operations) {
      const [method = '', path = ''] = operation.route.split(' ');
      paths[path] = { ...paths[path], [method.toLowerCase()]: describe(tag, path, operation) };
    }
  }
  const failure = {
    description: 'A failure, with a 4xx or 5xx status.',
    headers: { 'Retry-After': { description: 'Seconds, if a limit was met.', schema: { type: 'integer' } } },
    content: contentOf(failureSchema),
  };
  return {
    openapi: '3.1.0',
    info: {
      title: "Fool's Gold",
      version: rules.version,
      description: ABOUT,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: publicUrl?.replace(/\/$/, '') ?? '/' }],
    tags: Object.keys(OPERATIONS).map((name) => ({ name })),
    paths,
    components: { schemas: schemas(), responses: { Failure: failure }, securitySchemes: SECURITY_SCHEMES },
  };
}
