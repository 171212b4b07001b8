import { eventRule } from '../kit.ts';

export const fogOfWar = eventRule({ id: 'fog-of-war', veils: true });
