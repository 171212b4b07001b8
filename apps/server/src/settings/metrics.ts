import { FAILURES } from '@foolsgold/protocol';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Crowd } from './crowd.ts';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** Each sample of the event loop's delay wakes the process, and the default is a hundred a second, even while it idles. */
const LAG_SAMPLE_MS = 100;

let processRegistry: Registry | undefined;

/** The process's own figures start monitors that cannot be stopped, so every server in it shares one set. */
function ofProcess(): Registry {
  if (!processRegistry)
    collectDefaultMetrics({
      register: (processRegistry = new Registry()),
      eventLoopMonitoringPrecision: LAG_SAMPLE_MS,
    });
  return processRegistry;
}

/** What `/metrics` shows. Nothing here moves with a move that the table cannot notice, since in some games their number is secret. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #ofProcess = ofProcess();
  /** For the admin page's chart. */
  readonly crowd = new Crowd();
  readonly tables = new Gauge(this.#named('tables_open', 'Tables in memory.'));
  readonly sockets = new Gauge(this.#named('sockets_open', 'Players and spectators who are connected.'));
  readonly players = new Gauge(this.#named('players_online', 'Seated people who are connected.'));
  readonly listWatchers = new Gauge(this.#named('list_watchers', 'Pages that follow the list of tables.'));
  readonly moves = new Counter(this.#named('moves_total', 'Moves, counted when their match ends.'));
  readonly matches = new Counter({ ...this.#named('matches_total', 'Matches, by event.'), labelNames: ['event'] });
  readonly faults = new Counter({ ...this.#named('faults_total', 'Faults, by source.'), labelNames: ['source'] });
  readonly limits = new Counter({ ...this.#named('limited_total', 'Refusals by a limit.'), labelNames: ['limit'] });
  readonly refusals = new Counter({ ...this.#named('refusals_total', 'Refused requests.'), labelNames: ['code'] });
  readonly pushes = new Counter({
    ...this.#named('pushes_total', 'Tries to push, by outcome.'),
    labelNames: ['outcome'],
  });
  readonly moveSeconds = new Histogram({
    ...this.#named('move_seconds', "From a person's move arriving until it is stored and sent out."),
    buckets: SECONDS,
  });
  readonly storageSeconds = new Histogram({
    ...this.#named('storage_seconds', 'From asking to store a step of a match until it is on disk.'),
    buckets: SECONDS,
  });

  /** A game's own reasons could give away a hand, so they count as one. */
  refused(code: string): void {
    this.refusals.inc({ code: Object.hasOwn(FAILURES, code) ? code : 'rules' });
  }

  get contentType(): string {
    return this.#registry.contentType;
  }

  text(): Promise<string> {
    return Registry.merge([this.#registry, this.#ofProcess]).metrics();
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `foolsgold_${name}`, help, registers: [this.#registry] };
  }
}
