import { actionCard, cancel } from '../../kit.ts';

export const notSoFast = actionCard({ id: 'not-so-fast', when: ['answer'], aims: () => [{}], play: cancel });
