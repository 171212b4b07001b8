import {
  addEffect,
  addPrestige,
  dismiss,
  encounterRule,
  foes,
  harm,
  hasEffect,
  heroAt,
  isAlive,
  mend,
  moveItem,
  preyOf,
  type Run,
  summon,
} from '../kit.ts';
import type { Creature } from '../types.ts';

/** The creature that an encounter is named for comes first, before any that an event adds. */
const CHIEF = 1;

function chiefOf({ board }: Run): Creature | undefined {
  return foes(board).find(({ id }) => id === CHIEF);
}

function isHitFor({ board }: Run, least: number): boolean {
  return board.stack.some(({ target, damage }) => target === CHIEF && damage >= least);
}

export const wolfPack = encounterRule({
  id: 'wolf-pack',
  tampers: true,
  damage: (damage, { target, creatures }) =>
    target.id === CHIEF && foes({ creatures }).some(({ id, kind }) => id !== CHIEF && kind === creatures[CHIEF]?.kind)
      ? damage / 2
      : damage,
});

export const troll = encounterRule({
  id: 'troll',
  tampers: true,
  roundEnd(run) {
    if (chiefOf(run) && !isHitFor(run, 40)) mend(run, CHIEF, 40);
  },
});

export const mimic = encounterRule({
  id: 'mimic',
  struck(run, { creature, victim }) {
    const item = victim === 'traveller' ? undefined : run.hero(victim).items[0];
    if (creature !== CHIEF || victim === 'traveller' || item === undefined) return;
    moveItem(run, item, victim, null);
    run.changeCreature(CHIEF, { loot: [...run.creature(CHIEF).loot, item] });
  },
  slain(run, { creature: { id, loot }, seat }) {
    run.changeCreature(id, { loot: [] });
    for (const item of loot) moveItem(run, item, null, seat);
  },
});

export const powderBeetle = encounterRule({
  id: 'powder-beetle',
  slain(run, { creature, seat, excess }) {
    if (creature.id === CHIEF) harm(run, { seat, amount: excess, cause: 'powder-beetle' });
  },
});

export const golem = encounterRule({
  id: 'golem',
  tampers: true,
  damage: (damage, { target }) => (target.id === CHIEF && damage < 30 ? 0 : damage),
});

export const wisp = encounterRule({
  id: 'wisp',
  tampers: true,
  damage: (damage, { target }) => (target.id === CHIEF && damage > 20 ? 0 : damage),
});

export const mirrorKnight = encounterRule({
  id: 'mirror-knight',
  tampers: true,
  damage: (damage, { target, blow, earlier }) =>
    target.id === CHIEF && earlier.some(({ card }) => card === blow.card) ? 0 : damage,
  landed(run, { id, seat, card, target }) {
    const isRepeat = run.board.stack.find((blow) => blow.card === card)?.id !== id;
    if (target === CHIEF && isRepeat) harm(run, { seat, amount: 10, cause: 'mirror-knight' });
  },
});

export const goldGoblin = encounterRule({
  id: 'gold-goblin',
  roundEnd(run) {
    if (!chiefOf(run) || run.encounter.round < 2) return;
    dismiss(run, CHIEF);
    run.changeEncounter({ kill: null });
    run.stir('gold-goblin');
    for (const seat of preyOf(run.board, 'leader')) addPrestige(run, seat, -2, 'gold-goblin');
  },
});

export const dragon = encounterRule({
  id: 'dragon',
  begin: (run) => run.changeCreature(CHIEF, { mood: 'asleep' }),
  prepare(run) {
    if (chiefOf(run)?.mood !== 'asleep' || (run.encounter.round < 3 && !isHitFor(run, 40))) return;
    run.changeCreature(CHIEF, { mood: null });
    run.stir('dragon');
  },
});

/** A lost head grows back at the round's end, as long as another lives. It has the strength for that twice. */
export const hydra = encounterRule({
  id: 'hydra',
  roundEnd(run) {
    const { kind } = run.creature(CHIEF);
    const heads = run.board.creatures.filter((creature) => creature.kind === kind);
    const left = foes({ creatures: heads }).length;
    if (left > 0 && left < 3 && heads.length < 5) summon(run, [kind], () => ({ prestige: 0 }));
  },
});

/** Stone cannot be petrified again, or a last hero would never move. */
export const gorgon = encounterRule({
  id: 'gorgon',
  struck(run, { creature, victim }, lost) {
    if (creature !== CHIEF || victim === 'traveller' || lost === 0 || hasEffect(run.hero(victim), 'petrified')) return;
    // It lasts to the end of the next round. An ambush comes before the first.
    addEffect(run, victim, 'petrified', run.encounter.round === 0 ? 1 : 2);
    run.stir('gorgon', victim);
  },
  attacks: (count, seat, board) => (hasEffect(heroAt(board, seat), 'petrified') ? 0 : count),
});

export const vampire = encounterRule({
  id: 'vampire',
  tampers: true,
  struck(run, { creature }, lost) {
    if (creature === CHIEF) mend(run, CHIEF, lost);
  },
});

export const minotaur = encounterRule({
  id: 'minotaur',
  roundEnd(run) {
    const chief = chiefOf(run);
    if (!chief) return;
    run.changeCreature(CHIEF, { damage: chief.damage + 10, prestige: Math.min(6, chief.prestige + 1) });
    run.stir('minotaur');
  },
});

export const penitent = encounterRule({
  id: 'penitent',
  slain(run, { creature }) {
    const mourner = run.encounter.hitters.at(-2);
    if (creature.id === CHIEF && mourner !== undefined && isAlive(run.board, mourner))
      addPrestige(run, mourner, 4, 'penitent');
  },
});
