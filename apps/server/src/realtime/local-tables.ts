import type { AddressInfo } from 'node:net';
import { type Desk, ownDesk } from '../tables/gateway.ts';
import { Rooms } from './rooms.ts';
import type { Services } from '../tables/services.ts';
import { Hall } from '../tables/registry.ts';

/** One process's tables and their sockets, alone or among others. */
export interface Floor {
  readonly hall: Hall;
  readonly rooms: Rooms;
  readonly desk: Desk;
  /** Fails unless a table can be held and a move stored now. */
  check(): Promise<void>;
  /** Once the hall has closed. */
  leave(): Promise<void>;
}

export async function openFloor(services: Services, listening: AddressInfo): Promise<Floor> {
  const { REDIS_URL } = services.settings;
  if (REDIS_URL !== undefined)
    return (await import('../cluster/cluster.ts')).joinCluster(services, REDIS_URL, listening);
  const hall = new Hall(services);
  const rooms = await Rooms.open(services);
  const desk = ownDesk(services, hall, rooms);
  return { hall, rooms, desk, check: () => services.store.check(), leave: () => Promise.resolve() };
}
