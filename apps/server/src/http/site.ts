import type { SiteInfo } from '@foolsgold/protocol';
import { Router } from 'express';
import type { Settings } from '../settings/settings.ts';

/** Tells anyone, under `/api`, which parts of the site are switched on. */
export function siteRoutes(settings: Settings): Router {
  const site: SiteInfo = {
    tableList: settings.TABLE_LIST,
  };
  return Router().get('/site', (_, response) => void response.json(site));
}
