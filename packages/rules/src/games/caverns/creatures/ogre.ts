import { figures, loner } from '../kit.ts';

export const ogre = loner({ id: 'ogre', figures: figures(220, 3, 'hardest', 20) });
