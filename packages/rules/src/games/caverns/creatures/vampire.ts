import { CHIEF, figures, loner, mend } from '../kit.ts';

export const vampire = loner({
  id: 'vampire',
  figures: figures(200, 4, 'weakest', 15),
  tampers: true,
  struck(run, { creature }, lost) {
    if (creature === CHIEF) mend(run, CHIEF, lost);
  },
});
