import { creatureData, foes, lair, type Run } from '../kit.ts';

/** Only the last of the swarm pays. */
function price(run: Run): void {
  const { kind } = run.creature(1);
  const swarm = foes(run.board).filter((foe) => foe.kind === kind);
  const prestige = swarm.length === 1 ? creatureData(run.state, kind).prestige : 0;
  for (const { id } of swarm) run.changeCreature(id, { prestige });
}

/** One token more than there were players. All share one rule of attack, so they fall on one victim. */
export const hivemind = lair({
  id: 'hivemind',
  creatures: {
    drone: { life: 30, prestige: 4, prey: 1, damage: 5 },
  },
  encounter: { creatures: ['drone'] },
  muster: (listed, { heroes }) => [...listed, ...heroes.flatMap(() => listed.slice(0, 1))],
  begin: price,
  slain: price,
});
