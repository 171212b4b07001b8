import {
  addEffect,
  addPrestige,
  handOf,
  harm,
  hasEffect,
  heal,
  isAlive,
  relic,
  question,
  rivalsOf,
  setHand,
} from '../kit.ts';

export const reapersBell = relic({
  id: 'reapers-bell',
  held: {
    end(run, holder) {
      const options = rivalsOf(run.board, holder).map((seat) => `p${seat}`);
      if (options.length > 0) run.next(question('reapers-bell', options, [holder]));
    },
    died: (run, _, holder) => addPrestige(run, holder, isAlive(run.board, holder) ? 3 : 0, 'reapers-bell'),
  },
  answered(run, choices) {
    const by = choices.findIndex((choice) => choice !== null);
    harm(run, { seat: Number(choices[by]?.slice(1)), amount: 5, cause: 'reapers-bell', by });
  },
});

export const echoStone = relic({
  id: 'echo-stone',
  held: {
    resolved(run, { seat }, card, holder) {
      if (seat !== holder || hasEffect(run.hero(seat), 'echo-stone')) return;
      run.change({ discards: run.state.discards.slice(0, -1) });
      setHand(run, seat, [...handOf(run, seat), card]);
      addEffect(run, seat, 'echo-stone', null);
      run.stir('echo-stone', seat);
    },
  },
});

export const thornMail = relic({
  id: 'thorn-mail',
  held: {
    harmed(run, { seat, by }, holder) {
      if (seat === holder && by !== undefined && by !== holder)
        harm(run, { seat: by, amount: 10, cause: 'thorn-mail' });
    },
  },
});

export const tyrantsCrown = relic({
  id: 'tyrants-crown',
  prestige: 4,
  held: {
    strikes: (strikes, _, holder) =>
      strikes.map((strike) => (strike.victim === holder ? { ...strike, damage: strike.damage + 5 } : strike)),
  },
});

export const trollHeart = relic({
  id: 'troll-heart',
  held: { end: (run, holder) => heal(run, holder, 10, 'troll-heart') },
});

export const whetstone = relic({
  id: 'whetstone',
  held: { damage: (damage, { blow }, holder) => (blow.seat === holder && damage > 0 ? damage + 5 : damage) },
});

export const hourglass = relic({
  id: 'hourglass',
  held: { order: (initiative, holder) => [...initiative.filter((seat) => seat !== holder), holder] },
});

export const trophyHook = relic({
  id: 'trophy-hook',
  held: {
    slain: (run, { seat, creature }, holder) =>
      addPrestige(run, holder, Number(seat === holder && creature.prestige > 0), 'trophy-hook'),
  },
});

export const wardingEye = relic({
  id: 'warding-eye',
  prestige: 1,
  held: { wards: ({ seat }, holder) => seat === holder },
});

export const goldenEgg = relic({
  id: 'golden-egg',
  prestige: 1,
  held: {
    end: (run, holder) =>
      addPrestige(
        run,
        holder,
        Number(run.encounter.kind === 'fight' && run.hero(holder).tally.taken === 0),
        'golden-egg',
      ),
  },
});
