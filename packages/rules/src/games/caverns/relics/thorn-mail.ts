import { harm, relic } from '../kit.ts';

export const thornMail = relic({
  id: 'thorn-mail',
  held: {
    harmed(run, { seat, by }, holder) {
      if (seat === holder && by !== undefined && by !== holder)
        harm(run, { seat: by, amount: 10, cause: 'thorn-mail' });
    },
  },
});
