import { deleteMatch, tableShowing } from '../matches/deletion.ts';
import type { PlayerDeletion } from '../players/deletion.ts';
import { isId } from '../players/secrets.ts';
import { report } from '../settings/failures.ts';
import type { TableGateway } from '../tables/gateway.ts';
import type { Services } from '../tables/services.ts';
import type { Office } from './office.ts';

/** For acts in a running server. They reach tables on every process. */
export function serverOffice(services: Services, gateway: TableGateway, deletion: PlayerDeletion): Office {
  const { db, clock, settings, log } = services;
  return {
    db,
    clock,
    settings,
    closeTable: (code) => gateway.dissolve(code),
    async deleteMatch(id) {
      const code = await tableShowing(db, id);
      const wasThere = await (code === undefined ? deleteMatch(db, id) : gateway.deleteMatch(code, id));
      if (wasThere) log.info({ table: code }, 'match deleted');
      return wasThere;
    },
    deletePlayer: async (id) => isId(id) && deletion.delete(id),
    refresh: (banned) => gateway.refreshPolicy(banned),
    enforce: (code) => gateway.enforce(code),
    report: (error) => report(services, 'server', error),
  };
}
