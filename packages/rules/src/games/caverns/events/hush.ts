import { eventRule } from '../kit.ts';

export const hush = eventRule({ id: 'hush', silences: true });
