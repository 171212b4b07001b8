import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';

let processRegistry: Registry | undefined;

/** The process's own figures start monitors that cannot be stopped, so every server in it shares one set. */
function ofProcess(): Registry {
  if (!processRegistry) collectDefaultMetrics({ register: (processRegistry = new Registry()) });
  return processRegistry;
}

/** What `/metrics` shows. Nothing here moves with a single move, since in some games their number is secret. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #ofProcess = ofProcess();
  readonly tables = new Gauge(this.#named('tables_open', 'Tables in memory.'));
  readonly sockets = new Gauge(this.#named('sockets_open', 'Players and spectators who are connected.'));
  readonly moves = new Counter(this.#named('moves_total', 'Moves, counted when their match ends.'));
  readonly matches = new Counter({ ...this.#named('matches_total', 'Matches, by event.'), labelNames: ['event'] });
  readonly faults = new Counter({ ...this.#named('faults_total', 'Faults, by source.'), labelNames: ['source'] });
  readonly limits = new Counter({ ...this.#named('limited_total', 'Refusals by a limit.'), labelNames: ['limit'] });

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
