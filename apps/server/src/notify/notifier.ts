import { createHash } from 'node:crypto';
import type { PushMessage } from '@foolsgold/protocol';
import type { EventOf, TableEvent } from '../jobs/events.ts';
import { TryLater } from '../jobs/outbox.ts';
import { DAY, MINUTE } from '../settings/clock.ts';
import { report } from '../settings/failures.ts';
import { NO_ADDRESS } from '../settings/limits/address-limit.ts';
import { StoreError } from '../settings/store-error.ts';
import type { TableGateway } from '../tables/gateway.ts';
import { tablesOfPlayer } from '../tables/player-tables.ts';
import type { Services } from '../tables/services.ts';
import { isStale, turnsOf } from '../tables/turns.ts';
import { serviceOf } from './endpoint.ts';
import type { ServerKeys } from './keys.ts';
import { KIND_OF, markSent, occasionOf, owedTo, promiseStep } from './notices.ts';
import { PushSender } from './sender.ts';
import { subscriptionsAt, unsubscribe } from './subscriptions.ts';
import { wordsFor } from './words.ts';

/** How long a turn at a live table is news, and how long a deal or an ending is. */
const LIVE_TURN_MS = 10 * MINUTE;
const MATCH_NEWS_MS = 2 * DAY;
/** The start of the name of a push service's consumer. */
const QUEUE = 'push ';

/** The date from which an event is not worth telling. */
function expiryOf(event: TableEvent): number {
  return 'turn' in event ? (event.dueAt ?? event.at + LIVE_TURN_MS) : event.at + MATCH_NEWS_MS;
}

/**
 * Turns the tables' events into pushes, in two steps through the outbox: an event becomes one `push` for each device
 * that wants it, and each of those is tried until its service takes it. A message is made of what every spectator knows.
 */
export class Notifier {
  readonly #services: Services;
  readonly #gateway: TableGateway;
  readonly #sender: PushSender;

  constructor(services: Services, gateway: TableGateway, keys: ServerKeys, ca?: string) {
    this.#services = services;
    this.#gateway = gateway;
    this.#sender = new PushSender(services.clock, keys, ca);
  }

  /** Before the outbox starts. Each service has a queue of its own, so that one that hangs holds up no other. */
  async start(): Promise<void> {
    const { outbox, settings } = this.#services;
    if (settings.PUSH_SERVICES.length > 0) {
      const types = ['turn-came', 'turn-ending', 'match-dealt', 'match-ended'] as const;
      outbox.subscribe({ name: 'notify', types, handle: (event) => this.#promise(event) });
    }
    for (const service of settings.PUSH_SERVICES) {
      outbox.subscribe({
        name: QUEUE + service,
        types: ['push'],
        wants: (push) => push.service === service,
        handle: (push) => this.#send(push),
      });
    }
    await outbox.dropOrphans(QUEUE).catch((error: unknown) => report(this.#services, 'server', error));
  }

  /** Before the outbox stops. Pushes under way are cut short, and stay in it for the next start. */
  stop(): void {
    this.#sender.stop();
  }

  async #promise(cause: TableEvent): Promise<void> {
    const { db, outbox, settings } = this.#services;
    const wanting = (await subscriptionsAt(db, cause)).filter(({ kinds }) => kinds.includes(KIND_OF[cause.type]));
    // An old event must not take the place of a newer notice.
    if (wanting.length === 0 || !(await this.#current(cause))) return;
    await Promise.all(
      wanting.map(async ({ device, endpoint }) => {
        const service = serviceOf(endpoint, settings.PUSH_SERVICES);
        if (service === undefined) return;
        try {
          await outbox.store([promiseStep(db, device, cause)], [{ type: 'push', service, device, cause }]);
        } catch (error) {
          if (!(error instanceof StoreError && error.kind === 'conflict')) throw error;
        }
      }),
    );
  }

  /** The event as it stands now, unless it has gone stale. A slow turn may have been given more time since it came. */
  async #current(event: TableEvent): Promise<TableEvent | undefined> {
    const { db, clock } = this.#services;
    const isSlowTurn = event.type === 'turn-came' && event.dueAt !== null;
    if ((!isSlowTurn && clock.date() >= expiryOf(event)) || (await isStale(db, event))) return undefined;
    if (event.type !== 'turn-came') return event;
    const [turn] = await turnsOf(db, this.#gateway, [event], NO_ADDRESS);
    if (!turn?.yourTurn) return undefined;
    if (!isSlowTurn || turn.dueAt === null) return event;
    // Its table has yet to be woken, which after an outage gives the turn back.
    if (turn.dueAt <= clock.date()) throw new TryLater();
    return { ...event, dueAt: turn.dueAt };
  }

  async #send({ device, cause }: EventOf<'push'>): Promise<void> {
    const { db, clock, settings, metrics, log } = this.#services;
    const kind = KIND_OF[cause.type];
    const owed = await owedTo(db, device, cause);
    const service = owed && serviceOf(owed.endpoint, settings.PUSH_SERVICES);
    if (!owed || service === undefined || !owed.kinds.includes(kind)) return;
    const current = await this.#current(cause);
    if (!current) return;

    const { endpoint, p256dh, auth, site, language, player } = owed;
    const delivery = await this.#sender.send({
      endpoint,
      p256dh,
      auth,
      sender: settings.PUBLIC_URL?.startsWith('https:') ? settings.PUBLIC_URL : `https://${site}`,
      text: JSON.stringify(await this.#message(current, language, player)),
      // A deal comes at the same moment as the first turn, and must not replace it.
      topic: kind === 'deal' ? `${cause.code} deal` : cause.code,
      keepMs: expiryOf(current) - clock.date(),
      isUrgent: 'turn' in cause,
    });
    metrics.pushes.inc({ outcome: delivery.outcome });
    if ('cause' in delivery) log.warn({ service, cause: delivery.cause }, `push ${delivery.outcome}`);
    if (delivery.outcome === 'failed') throw new TryLater(delivery.waitMs);
    await (delivery.outcome === 'gone' ? unsubscribe(db, device, endpoint) : markSent(db, device, cause));
  }

  async #message(event: TableEvent, language: string, player: string): Promise<PushMessage> {
    const { db, clock } = this.#services;
    const { code, game, person } = event;
    const kind = KIND_OF[event.type];
    const seated = db.selectFrom('places').select('name').where('code', '=', code).where('seat', 'is not', null);
    const [others, { tables }] = await Promise.all([
      seated.where('person', '!=', person).orderBy('seat').execute(),
      tablesOfPlayer(this.#services, this.#gateway, { player, skip: 0, address: NO_ADDRESS }),
    ]);
    const leftMs = 'turn' in event && event.dueAt !== null ? event.dueAt - clock.date() : undefined;
    const isAbandoned = 'turn' in event && event.isAbandoned;
    return {
      format: 1,
      id: createHash('sha256')
        .update(`${kind} ${occasionOf(event)}`)
        .digest('hex')
        .slice(0, 16),
      kind,
      code,
      game,
      ...wordsFor(language, { kind, code, others: others.map(({ name }) => name), leftMs, isAbandoned }),
      waiting: tables.filter(({ yourTurn }) => yourTurn).length,
    };
  }
}
