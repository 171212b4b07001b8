import { ECDH } from 'node:crypto';
import type { NewSubscription, NotificationState } from '@foolsgold/protocol';
import { type Request, Router } from 'express';
import * as z from 'zod';
import { addressOf } from '../http/address.ts';
import type { Callers } from '../players/callers.ts';
import { ROW_BYTES } from '../players/services.ts';
import { refuse } from '../settings/failures.ts';
import { parseMessage } from '../settings/parse-message.ts';
import type { Services } from '../tables/services.ts';
import { MAX_ENDPOINT_LENGTH, serviceOf } from './endpoint.ts';
import type { ServerKeys } from './keys.ts';
import { KINDS, subscribe, subscriptionOf, unsubscribe } from './subscriptions.ts';

const HOST_NAME = /^[\w.-]{1,253}$/;

function isPublicKey(text: string): boolean {
  try {
    return ECDH.convertKey(text, 'prime256v1', 'base64url', 'base64url', 'uncompressed') === text;
  } catch {
    return false;
  }
}

/** Some browsers pad it. */
const base64url = z
  .string()
  .max(100)
  .transform((text) => text.replace(/={1,2}$/, ''));

const newSubscription: z.ZodType<NewSubscription> = z.strictObject({
  endpoint: z.string().max(MAX_ENDPOINT_LENGTH),
  expirationTime: z.number().nullable().optional(),
  keys: z.strictObject({
    p256dh: base64url.refine(isPublicKey, 'expected a P-256 public key in base64url'),
    auth: base64url.refine((text) => /^[\w-]{22}$/.test(text), 'expected 16 bytes in base64url'),
  }),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[a-z\d]{1,8}){0,3}$/i, 'expected a language tag')
    .optional(),
  kinds: z.array(z.enum(KINDS)).max(KINDS.length).optional(),
});

/** The name by which the device reached the server. */
function siteOf({ hostname }: Request): string {
  return HOST_NAME.test(hostname) && URL.canParse(`https://${hostname}`) ? hostname : 'localhost';
}

/** A device's own subscription. No route tells of another's. */
export function notificationRoutes(services: Services, callers: Callers, keys: ServerKeys): Router {
  const { db, settings, clock, limits } = services;
  const isOn = settings.PUSH_SERVICES.length > 0;
  const stateOf = async (device: string): Promise<NotificationState> => ({
    key: isOn ? (await keys.get()).publicKey : null,
    device,
    subscription: await subscriptionOf(db, device),
  });

  const router = Router();
  router
    .route('/me/notifications')
    .get(async (request, response) => {
      const { device } = await callers.need(request, response);
      response.json(await stateOf(device.id));
    })
    .put(async (request, response) => {
      const { device } = await callers.need(request, response);
      if (!isOn) refuse('push-off');
      const wanted = parseMessage(newSubscription, request.body);
      if (serviceOf(wanted.endpoint, settings.PUSH_SERVICES) === undefined) refuse('unknown-push-service');
      limits.storage.check(addressOf(request));
      await subscribe(db, { device: device.id, site: siteOf(request), date: clock.date() }, wanted);
      limits.storage.of(addressOf(request)).charge(ROW_BYTES + wanted.endpoint.length);
      response.json(await stateOf(device.id));
    })
    .delete(async (request, response) => {
      const { device } = await callers.need(request, response);
      await unsubscribe(db, device.id);
      response.json(await stateOf(device.id));
    });
  return router;
}
