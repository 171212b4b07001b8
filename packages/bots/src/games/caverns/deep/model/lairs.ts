import { at } from '@foolsgold/rules';
import { caverns, CHIEF } from '@foolsgold/rules/caverns';
import { type Blow, copyOfFoe, type Fight, type Foe, isFoe, type Lair } from './fight.ts';
import { gainItem, harm, leaderOf, loseItem } from './heroes.ts';

/** About what the dead deal with the best of their four cards. */
const RISEN_DAMAGE = 40;

type Figures = Pick<Foe, 'role' | 'life' | 'prestige' | 'prey' | 'damage'>;

function summon({ foes }: Fight, { role, life, prestige, prey, damage }: Figures): void {
  const id = foes.length + 1;
  foes.push(copyOfFoe({ id, role, life, left: life, most: life, prestige, prey, damage, isIdle: false, loot: [] }));
}

/** A view has no figures for a creature that is yet to come, so these are the house's. */
function houseFigures({ heroes }: Fight, kind: string): Figures {
  const data = caverns.content.standard.creatures[kind];
  if (!data) throw new RangeError(`The house has no creature "${kind}".`);
  const scaled = (value: number | readonly number[]): number =>
    typeof value === 'number' ? value : at(value, heroes.length - caverns.players.min);
  const { life, prestige, prey, damage } = data;
  return { role: 'plain', life: scaled(life), prestige, prey, damage: scaled(damage) };
}

function isHitFor({ stack }: Fight, least: number): boolean {
  return stack.some(({ target, damage }) => target?.id === CHIEF && damage >= least);
}

function isRepeat({ stack }: Fight, blow: Blow): boolean {
  return stack.find(({ card }) => card === blow.card) !== blow;
}

function mend(foe: Foe, amount: number): void {
  if (foe.life > 0) foe.life = Math.min(foe.most, foe.life + amount);
}

const LAIRS: Readonly<Record<string, Lair>> = {
  'barrier-magus': {
    slain: (fight, { role, damage }, slayer) => void harm(fight, slayer, role === 'barrier' ? damage : 0),
    prepare({ foes }, magus) {
      magus.isIdle = !foes.some(({ role, life }) => role === 'barrier' && life > 0);
    },
    roundEnd({ foes }, magus) {
      if (magus.isIdle && magus.life > 0) for (const foe of foes) if (foe.role === 'barrier') foe.life = foe.most;
    },
  },
  dragon: {
    prepare(fight, dragon) {
      if (fight.round >= 3 || isHitFor(fight, 40)) dragon.isIdle = false;
    },
  },
  'emperor-lich': {
    rally(fight) {
      if (fight.phase === 1) {
        fight.phase = 2;
        for (const { fell } of fight.heroes) {
          if (fell === null || fell === fight.scene.number) continue;
          summon(fight, { ...houseFigures(fight, 'risen'), role: 'risen' });
        }
      }
      if (fight.phase === 3 || fight.foes.some(isFoe)) return;
      fight.phase = 3;
      summon(fight, houseFigures(fight, 'emperor-lich'));
    },
    prepare({ foes }) {
      for (const foe of foes) if (foe.role === 'risen') foe.damage = RISEN_DAMAGE;
    },
  },
  'gold-goblin': {
    roundEnd(fight, goblin) {
      const leader = leaderOf(fight);
      if (goblin.life === 0 || fight.round < 2 || !leader) return;
      goblin.life = 0;
      fight.slayer = undefined;
      leader.prestige -= 2;
    },
  },
  golem: { damage: (damage) => (damage < 30 ? 0 : damage) },
  gorgon: {
    struck(_fight, _gorgon, victim, lost) {
      if (lost > 0 && victim.stone === 0) victim.stone = 2;
    },
  },
  hydra: {
    roundEnd(fight, { most, prey, damage }) {
      const heads = fight.foes.filter(({ role }) => role === 'plain');
      const left = heads.filter(isFoe).length;
      if (left > 0 && left < 3 && heads.length < 5)
        summon(fight, { role: 'plain', life: most, prestige: 0, prey, damage });
    },
  },
  mimic: {
    struck(_, mimic, victim) {
      const [item] = victim.items;
      if (!item) return;
      loseItem(victim, item);
      mimic.loot = [...mimic.loot, item];
    },
    slain(_, { loot }, slayer) {
      for (const item of loot) gainItem(slayer, item);
    },
  },
  minotaur: {
    roundEnd(_, minotaur) {
      minotaur.damage += 10;
      minotaur.prestige = Math.min(6, minotaur.prestige + 1);
    },
  },
  'mirror-knight': {
    damage: (damage, fight, blow) => (blow && isRepeat(fight, blow) ? 0 : damage),
    landed(fight, blow) {
      if (blow.target?.id === CHIEF && isRepeat(fight, blow)) harm(fight, blow.hero, 10);
    },
  },
  penitent: {
    slain({ helper }, { id }) {
      if (id === CHIEF && helper && helper.life > 0) helper.prestige += 4;
    },
  },
  'powder-beetle': { slain: (fight, { id }, slayer, excess) => void harm(fight, slayer, id === CHIEF ? excess : 0) },
  troll: { roundEnd: (fight, troll) => mend(troll, isHitFor(fight, 40) ? 0 : 40) },
  vampire: { struck: (_fight, vampire, _victim, lost) => mend(vampire, lost) },
  wisp: { damage: (damage) => (damage > 20 ? 0 : damage) },
  'wolf-pack': {
    damage: (damage, { foes }) =>
      foes.some(({ id, role, left }) => id !== CHIEF && role === 'plain' && left > 0) ? damage / 2 : damage,
  },
};

/** Every lair has all the keys, in one order, which keeps the look-up of a hook fast. */
export function lairOf(rule: string | null): Lair {
  const { damage, landed, slain, prepare, struck, roundEnd, rally } = LAIRS[rule ?? ''] ?? {};
  return { damage, landed, slain, prepare, struck, roundEnd, rally };
}
