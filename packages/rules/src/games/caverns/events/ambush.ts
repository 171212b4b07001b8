import { eventRule } from '../kit.ts';

export const ambush = eventRule({ id: 'ambush', begin: (run) => run.next('threaten') });
