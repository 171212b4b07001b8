/** The names of the facts in a sentence such as "All {limit} seats are taken." */
export function factsIn(sentence) {
  return [...new Set(Array.from(sentence.matchAll(/\{(\w+)\}/g), ([, name]) => name))];
}

/** Calls `see` after each call of a method, with its `this` and its arguments. */
function spyOn(owner, method, see) {
  const original = owner[method];
  owner[method] = function (...given) {
    const result = original.apply(this, given);
    see(this, ...given);
    return result;
  };
}

function routesOf(router, mounts, prefix = '') {
  return router.stack.flatMap(({ route, handle }) => {
    if (!route) return handle.stack ? routesOf(handle, mounts, prefix + mounts.get(handle)) : [];
    const path = (prefix + route.path).replace(/:\w+/g, ':_').replace(/\/$/, '');
    return Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${path}`);
  });
}

/** Starts the checkout's server on loopback, and notes the routes and metrics that it sets up. */
export async function watchServer(checkout, folder) {
  const require = checkout.requireOf('server');
  const [express, { Registry }] = [require('express'), require('prom-client')];
  const [apps, metrics, mounts] = [[], new Map(), new Map()];
  spyOn(express.application, 'init', (app) => apps.push(app));
  spyOn(express.Router.prototype, 'use', (_, path, handler) => mounts.set(handler, path === '/' ? '' : path));
  spyOn(express.Router.prototype, 'use', (_, first) => typeof first === 'function' && mounts.set(first, ''));
  spyOn(Registry.prototype, 'registerMetric', (_, metric) => metrics.set(metric.name, metric));

  const { readSettings, startServer } = await checkout.import('@foolsgold/server');
  const { ApiError, failure, FAILURES } = await checkout.import('@foolsgold/protocol');
  const environment = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: folder, LOG_LEVEL: 'silent', BOT_THREADS: '0' };
  const server = await startServer({ settings: readSettings(environment) });
  const [{ router }] = apps;
  return {
    url: server.url,
    close: () => server.close(),
    routes: routesOf(router, mounts),

    async metrics() {
      const text = await (await fetch(`${server.url}metrics`)).text();
      const served = Array.from(text.matchAll(/^# TYPE (foolsgold_\w+) (\w+)$/gm));
      return Object.fromEntries(served.map(([, name, type]) => [name, { type, labels: metrics.get(name).labelNames }]));
    },

    /** Each code's facts, and the status that it gets when a route throws it. */
    async failures() {
      router.get('/throw/:code', ({ params }) => Promise.reject(new ApiError(failure(params.code))));
      router.stack.unshift(router.stack.pop());
      const failures = {};
      for (const [code, sentence] of Object.entries(FAILURES))
        failures[code] = { status: (await fetch(`${server.url}throw/${code}`)).status, facts: factsIn(sentence) };
      return failures;
    },
  };
}

/** A zod schema as JSON Schema: the `input` that it takes, or the `output` that has passed all of its stages. */
export function jsonSchemaOf(schema, io) {
  const { $schema: _, ...rest } = schema.toJSONSchema({ io, unrepresentable: 'any' });
  return rest;
}

/** The bodies of requests, the socket's messages and its close codes. */
export async function messagesOf(checkout) {
  const wire = await checkout.import('@foolsgold/protocol/server');
  const { oneOf, anyOf } = jsonSchemaOf(wire.askSchema, 'output').properties.request;
  const requests = (oneOf ?? anyOf).flatMap(({ properties: { type, ...properties }, required }) =>
    (type.enum ?? [type.const]).map((name) => [name, { properties, required }]),
  );
  return {
    bodies: {
      table: jsonSchemaOf(wire.newTableSchema, 'output'),
      place: jsonSchemaOf(wire.entranceSchema, 'output'),
      session: jsonSchemaOf(wire.sessionSchema, 'output'),
    },
    socket: {
      protocol: wire.PROTOCOL,
      messages: wire.MESSAGE,
      requests: Object.fromEntries(requests),
      closeCodes: wire.CLOSED,
      beatMs: [wire.BEAT_MS, wire.RESTING_BEAT_MS].join(' or '),
    },
  };
}
