import { eventRule } from '../kit.ts';

export const shiftingFloor = eventRule({ id: 'shifting-floor', allSet: (run) => run.next('deal') });
