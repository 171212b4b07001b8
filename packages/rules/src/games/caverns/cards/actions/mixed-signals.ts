import { actionCard, faceDown, hiddenOf } from '../../kit.ts';

/** Each card keeps its aim and, in the fog, its announcement. */
export const mixedSignals = actionCard({
  id: 'mixed-signals',
  when: ['before', 'after'],
  aims: (board) =>
    faceDown(board).flatMap((one) =>
      faceDown(board)
        .filter((other) => other.id > one.id && other.seat !== one.seat)
        .map((other) => ({ blows: [one.id, other.id] })),
    ),
  play(run, { aim: { blows: [one = 0, other = 0] = [] } }) {
    run.change({ set: { ...run.state.set, [one]: hiddenOf(run, other), [other]: hiddenOf(run, one) } });
  },
});
