import type { ActResult, Overview } from '@foolsgold/protocol/admin';
import { type Request, type Response, Router } from 'express';
import * as z from 'zod';
import { isLocal } from '../http/local.ts';
import type { Callers } from '../players/callers.ts';
import { isoOf } from '../players/services.ts';
import { refuse } from '../settings/failures.ts';
import { parseMessage } from '../settings/parse-message.ts';
import { accessOfDevice } from './access.ts';
import { parseAct } from './act-schema.ts';
import { perform } from './acts.ts';
import { listInvitations } from './invitations.ts';
import { readLog } from './log.ts';
import { listEndedMatches } from './match-list.ts';
import { type Office, store } from './office.ts';
import { overviewFor, type OverviewParts } from './overview.ts';
import { listPlayers } from './player-list.ts';
import { listReports } from './report-list.ts';
import { listTables, presentIn } from './table-list.ts';

export interface PageRouteParts extends OverviewParts {
  readonly callers: Callers;
  readonly office: Office;
  /** The front page on the local network, as of now. */
  readonly network: () => readonly string[];
}

const NOT_A_PAGE = 'not the `next` of an earlier page';
const listSchema = z.object({
  search: z
    .string()
    .max(100)
    .regex(/^\P{Cc}*$/u, 'not one line of text')
    .trim()
    .optional(),
  only: z.enum(['banned', 'staff', 'outside']).optional(),
  after: z
    .string()
    .regex(/^\d{1,6}$/, NOT_A_PAGE)
    .optional(),
});
const logSchema = z.object({
  after: z
    .string()
    .regex(/^[0-9a-f]{32}$/, NOT_A_PAGE)
    .optional(),
});
const reportSchema = z.object({ after: z.string().optional() });
const overviewSchema = z.object({ offset: z.coerce.number().int().min(-1440).max(1440).default(0) });

/** With no `PUBLIC_URL`, an invitation that is made at the server's own machine leads to it on the local network. */
export function withNearbyLink(result: ActResult, nearby: string | undefined): ActResult {
  const { link } = result;
  return link ? { link: { ...link, base: link.base ?? nearby ?? null } } : result;
}

/** The admin page's routes, under `/api`. All of `/admin` is for the staff alone, whichever route is added here. */
export function adminPageRoutes(parts: PageRouteParts): Router {
  const { services, callers, office, local, network } = parts;
  const { db, clock, settings, limits } = services;
  const staffOf = (response: Response): Overview['you'] => response.locals['staff'] as Overview['you'];
  const listQuery = ({ query }: Request): z.infer<typeof listSchema> => parseMessage(listSchema, query);
  const router = Router();

  router.use('/admin', async (request, response, next) => {
    if (!settings.ADMIN_PAGE) refuse('admin-off');
    const access = await accessOfDevice(db, await callers.tokenOf(request), clock.date());
    if (!access?.staff) return refuse('staff-only');
    response.locals['staff'] = { id: access.id, name: access.name, role: access.staff } satisfies Overview['you'];
    next();
  });

  router.get('/admin/overview', async (request, response) => {
    response.json(await overviewFor(parts, staffOf(response), parseMessage(overviewSchema, request.query).offset));
  });

  router.get('/admin/tables', async (request, response) => {
    const { search } = listQuery(request);
    const present = presentIn(await local.gateway.census());
    response.json({ items: await listTables(services, staffOf(response).role, present, search), next: null });
  });

  router.get('/admin/players', async (request, response) => {
    response.json(await listPlayers(db, clock.date(), listQuery(request)));
  });

  router.get('/admin/reports', async (request, response) => {
    response.json(await listReports(db, staffOf(response).role, parseMessage(reportSchema, request.query).after));
  });

  router.get('/admin/matches', async (request, response) => {
    response.json(await listEndedMatches(db, staffOf(response).role, listQuery(request).after));
  });

  router.get('/admin/invitations', async (_, response) => {
    response.json({ items: await listInvitations(db, clock.date()), next: null });
  });

  router.get('/admin/log', async (request, response) => {
    response.json(await readLog(db, parseMessage(logSchema, request.query).after));
  });

  router.post('/admin/acts', async (request, response) => {
    const result = await perform(office, staffOf(response), parseAct(request.body));
    response.json(withNearbyLink(result, isLocal(request) ? network()[0] : undefined));
  });

  router.post('/admin/backup', async (_, response) => {
    const staff = staffOf(response);
    if (staff.role !== 'operator') refuse('operator-only');
    const { backUp } = await import('../db/backup/backup.ts');
    // Logged first: a download that is broken off has still told what it held.
    await store(office, staff, { type: 'backup' }, []);
    response.attachment(`foolsgold-${isoOf(clock.date()).slice(0, 10)}.sqlite`);
    // One at a time, since each needs room for a copy.
    await limits
      .inTurn('backup', () => backUp(settings, response))
      .catch((error: unknown) => {
        if (!response.destroyed) throw error;
      });
  });

  router.delete('/admin/sessions', async (request, response) => {
    const { device } = await callers.need(request, response);
    await db.deleteFrom('operator_sessions').where('device_id', '=', device.id).execute();
    response.json({ ok: true });
  });

  return router;
}
