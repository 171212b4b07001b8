import type { SiteInfo } from '@foolsgold/protocol';
import { Router } from 'express';
import type { Settings } from '../settings/settings.ts';

/** Tells anyone, under `/api`, which parts of the site are switched on. */
export function siteRoutes(settings: Settings, hasStandings: () => Promise<boolean>): Router {
  const site: Omit<SiteInfo, 'standings'> = {
    tableList: settings.TABLE_LIST,
    ratings: settings.RATINGS,
    reports: settings.REPORTS,
    voiceLinks: settings.VOICE_LINKS,
  };
  return Router().get('/site', async (_, response) => {
    response.json({ ...site, standings: site.ratings && (await hasStandings()) } satisfies SiteInfo);
  });
}
