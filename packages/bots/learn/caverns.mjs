// Learns what a camp is worth in Caverns, from games in `deep`'s own model, and prints its weights.ts.
// Run with: npx tsx --conditions=source packages/bots/learn/caverns.mjs > weights.tmp
// and then move that file to packages/bots/src/games/caverns/deep/weights.ts and format it.
import { seededChance, seededHead, startMatch, viewOf } from '@foolsgold/rules';
import { caverns } from '@foolsgold/rules/caverns';
import { cardToDiscard } from '../src/games/caverns/deep/camp.ts';
import { cardNamed, CARDS, find, healingOf, remove } from '../src/games/caverns/deep/model/cards.ts';
import { deedOf, useItem } from '../src/games/caverns/deep/model/deeds.ts';
import { copyOf } from '../src/games/caverns/deep/model/fight.ts';
import { fightOf } from '../src/games/caverns/deep/model/from-view.ts';
import { draw, leaderOf } from '../src/games/caverns/deep/model/heroes.ts';
import { dealInitiative, fightOn } from '../src/games/caverns/deep/model/rounds.ts';
import { undergo } from '../src/games/caverns/deep/model/trials.ts';
import { measure, TRAITS } from '../src/games/caverns/deep/traits.ts';
import { luckFrom, quickChance } from '../src/search/luck.ts';

const SEED = 'learn-caverns';
const GAMES = 72_000;
/** After each of so many parts of the games, the planner discards by what has been learned so far. */
const LESSONS = 8;
const TABLES = [3, 4, 4, 5, 6];
const OPENINGS = 100;
const RATE = 0.12;
/** How much of a later camp's error is handed back to the one before it. */
const LAMBDA = 0.4;
/** A card's effect on staying alive is counted as this much of an effect on leading. */
const SURVIVAL_SHARE = 0.5;
/** What a point of healing adds to the trait `drinks` of a hero with a middling life. */
const DRINK_TRAIT = 0.046;

const { deck, bonuses } = caverns.content.standard;
const PILE = Object.entries(deck).flatMap(([id, count]) => Array(count).fill(cardNamed(id)));
const DRAWN = PILE.filter(({ kind }) => kind !== 'item');
const chance = quickChance(luckFrom(seededChance(SEED)));

/** How encounters of each number begin, as the rules deal them to a party that leaves its camp. */
function openingsFor(players) {
  const { state } = startMatch(caverns, seededHead(caverns, players, SEED));
  const prompt = { type: 'camp' };
  const camp = { encounter: null, creatures: [], met: [], prompt, waiting: [0] };
  const agenda = [{ prompt, seats: null }, { do: 'meet' }];
  return bonuses.map((_, number) =>
    Array.from({ length: OPENINGS }, () => {
      const camped = { ...state, board: { ...state.board, ...camp, agenda, number } };
      return fightOf(viewOf(caverns, caverns.apply(camped, 0, { type: 'ready' }, chance).state, 0), PILE);
    }),
  );
}

/** A logistic model of traits and cards, fitted by AdaGrad. What is kept is the mean of its weights over time. */
class Model {
  weights = new Float64Array(TRAITS.length + CARDS.length);
  #squares = new Float64Array(this.weights.length).fill(4);
  #sums = new Float64Array(this.weights.length);
  #count = 0;

  score({ traits, cards }) {
    let sum = 0;
    for (let index = 0; index < traits.length; index++) sum += traits[index] * this.weights[index];
    for (const { index } of cards) sum += this.weights[TRAITS.length + index];
    return sum;
  }

  nudge({ traits, cards }, error) {
    for (let index = 0; index < traits.length; index++) this.#step(index, error * traits[index]);
    for (const { index } of cards) this.#step(TRAITS.length + index, error);
  }

  chanceOf(sample) {
    return 1 / (1 + Math.exp(-this.score(sample)));
  }

  /** Later weights count for more. */
  remember(weight) {
    this.#count += weight;
    this.weights.forEach((value, index) => (this.#sums[index] += weight * value));
  }

  get mean() {
    return Array.from(this.#sums, (sum) => sum / this.#count);
  }

  #step(index, slope) {
    this.#squares[index] += slope * slope;
    this.weights[index] += (RATE * slope) / Math.sqrt(this.#squares[index]);
  }
}

/** By the number of encounters that are left, from 1. */
const stages = bonuses.slice(1).map(() => ({ lasts: new Model(), lastsToo: new Model(), leads: new Model() }));
/** How often each card is in a plain player's hand when a fight begins, and when it ends. */
const held = [0, 1].map(() => new Float64Array(CARDS.length));
let worths;

/** Each card's worth. For one that is held in hand, it is counted from that of a fresh draw. */
function worthsAt({ lasts, leads }) {
  const [lasting, leading] = [lasts.mean, leads.mean].map((mean) => mean.slice(TRAITS.length));
  const whole = CARDS.map((card) => leading[card.index] + SURVIVAL_SHARE * lasting[card.index]);
  const perDraw = (values) => PILE.reduce((sum, { index }) => sum + values[index], 0) / DRAWN.length;
  const drinking = CARDS.map((card) => healingOf(card) * DRINK_TRAIT);
  const drinks = TRAITS.indexOf('drinks');
  const fresh = perDraw(whole) + (leads.mean[drinks] + SURVIVAL_SHARE * lasts.mean[drinks]) * perDraw(drinking);
  return CARDS.map(({ kind, index }) => whole[index] - (kind === 'attack' || kind === 'action' ? fresh : 0));
}

/** A plain player keeps two small attacks and three actions. */
function plainDiscard(hand) {
  const small = hand.filter(({ kind, damage }) => kind === 'attack' && damage <= 20);
  if (small.length > 2) return small.reduce((least, card) => (card.damage < least.damage ? card : least));
  const actions = hand.filter(({ kind }) => kind === 'action');
  return actions.length > 3 ? (find(actions, 'smoke') ?? find(actions, 'mixed-signals') ?? actions[0]) : undefined;
}

/** The weak drink. The others sell to whoever is weakest, who takes no gift from the leader unless they must. */
function shareDrinks(fight, hero, isPlanner) {
  for (const drink of hero.items.filter((item) => healingOf(item) > 0)) {
    const rivals = fight.order.filter((other) => other !== hero && other.life < (isPlanner ? 100 : 60));
    const [buyer] = rivals.sort((one, other) => one.life - other.life);
    if (hero.life <= 35) useItem(fight, deedOf(hero, drink));
    else if (buyer && (buyer.life <= 40 || leaderOf(fight) !== hero))
      useItem(fight, deedOf(hero, drink, undefined, undefined, buyer));
  }
}

/** Seat 0 is the planner. */
function camp(fight) {
  const worth = worths?.[fight.scene.left];
  for (const hero of fight.order) {
    const next = hero.seat === 0 && worth ? (hand) => cardToDiscard(hand, ({ index }) => worth[index]) : plainDiscard;
    shareDrinks(fight, hero, hero.seat === 0);
    for (let card = next(hero.hand); card; card = next(hero.hand)) remove(hero.hand, card);
    while (hero.hand.length < (find(hero.items, 'satchel') ? 8 : 7)) draw(fight, hero);
  }
}

function sampleOf(fight, hero) {
  const traits = [];
  measure(fight, hero, hero.seat === 0, traits);
  return { seat: hero.seat, traits, cards: hero.hand.concat(hero.items) };
}

function countHands({ order }, counts) {
  for (const { seat, hand } of order) if (seat !== 0) for (const { index } of hand) counts[index] += 1;
}

/** Returns the heroes at the end, and what was measured of them as they left each camp. */
function play(openings) {
  const camps = [];
  let party = [];
  for (const choices of openings) {
    const fight = copyOf(chance.pick(choices));
    fight.luck = chance.below(2 ** 30);
    for (const hero of fight.heroes) {
      const { life = hero.life, prestige = 0, hand = [], items = [], fell = null } = party[hero.seat] ?? {};
      Object.assign(hero, { life, prestige, hand, items, fell });
    }
    party = fight.heroes;
    dealInitiative(fight);
    if (fight.order.length === 0) break;
    camp(fight);
    camps[fight.scene.left] = fight.order.map((hero) => sampleOf(fight, hero));
    dealInitiative(fight);
    if (fight.foes.length === 0) undergo(fight);
    else {
      countHands(fight, held[0]);
      fightOn(fight, 'set');
      countHands(fight, held[1]);
    }
  }
  return { party, camps };
}

/**
 * How a game ended says little of an early camp, so each camp is fitted mostly to what the next one was thought to be
 * worth: temporal-difference learning. The targets are by seat, and are handed back from the last camp to the first.
 */
function learnFrom({ party, camps }) {
  const lives = ({ seat }) => party[seat].life > 0;
  const most = Math.max(...party.filter(lives).map(({ prestige }) => prestige));
  const winners = party.filter((hero) => lives(hero) && hero.prestige === most);
  const targets = party.map((hero) => ({
    lasts: Number(lives(hero)),
    lastsToo: Number(lives(hero)),
    leads: winners.includes(hero) ? 1 / winners.length : 0,
  }));
  stages.forEach((models, stage) => {
    const samples = camps[stage] ?? [];
    const fit = (name, sample, guess, isEvidence) => {
      const target = targets[sample.seat];
      if (isEvidence) models[name].nudge(sample, target[name] - guess);
      target[name] = guess + LAMBDA * (target[name] - guess);
    };
    samples.forEach((sample, index) => {
      fit('lasts', sample, models.lasts.chanceOf(sample), true);
      fit('lastsToo', sample, models.lastsToo.chanceOf(sample), samples.length > 1 && lives(samples.at(index - 1)));
    });
    const survivors = samples.filter(lives);
    const strengths = survivors.map((sample) => Math.exp(models.leads.score(sample)));
    const field = strengths.reduce((sum, strength) => sum + strength, 0);
    survivors.forEach((sample, index) => fit('leads', sample, strengths[index] / field, true));
  });
}

const tables = new Map([...new Set(TABLES)].map((players) => [players, openingsFor(players)]));
for (let lesson = 1; lesson <= LESSONS; lesson++) {
  let [wipedOut, someoneDied] = [0, 0];
  for (let game = 0; game < GAMES / LESSONS; game++) {
    const played = play(tables.get(chance.pick(TABLES)));
    learnFrom(played);
    wipedOut += Number(played.party.every(({ life }) => life === 0));
    someoneDied += Number(played.party.some(({ life }) => life === 0));
    if (game % 50 === 0) for (const stage of stages) for (const model of Object.values(stage)) model.remember(lesson);
  }
  worths = stages.map(worthsAt);
  const share = (count) => `${Math.round((100 * count * LESSONS) / GAMES)}%`;
  console.error(`Lesson ${lesson}: the party died in ${share(wipedOut)}, and someone in ${share(someoneDied)}.`);
}

const rounded = (values) => values.map((value) => Number(value.toFixed(3)));
const byId = (cards, valuesOf) => Object.fromEntries(cards.map((card) => [card.id, rounded(valuesOf(card))]));

/** The cards of a usual hand go into the base, since only their worth above a draw is counted in play. */
function traitsOf(name) {
  const hands = held[0].reduce((sum, count) => sum + count, 0) / 7;
  return stages.map((stage) => {
    const { mean } = stage[name];
    const hand = CARDS.reduce((sum, { index }) => sum + (mean[TRAITS.length + index] * held[0][index]) / hands, 0);
    return rounded([mean[0] + hand, ...mean.slice(1, TRAITS.length)]);
  });
}

const weights = {
  lasts: traitsOf('lasts'),
  lastsToo: traitsOf('lastsToo'),
  leads: traitsOf('leads'),
  worth: byId(CARDS, ({ index }) => worths.map((worth) => worth[index])),
  held: byId([...new Set(DRAWN)], ({ id, index }) =>
    held.map((counts) => counts[index] / counts.reduce((sum, count) => sum + count, 0) / (deck[id] / DRAWN.length)),
  ),
};

console.log(`// Written by packages/bots/learn/caverns.mjs.
type Rows = readonly (readonly number[])[];
type ByCard = Readonly<Record<string, readonly number[]>>;

/** Each of the first three has a row of weights for \`TRAITS\` for each number of encounters that are left, from 1. */
interface Weights {
  /** For the log-odds that a hero lives to the end, and the same given that another does. */
  readonly lasts: Rows;
  readonly lastsToo: Rows;
  /** For the log of a hero's share of the wins among those who live. */
  readonly leads: Rows;
  /** What a card or item adds to that, by the number of encounters that are left. */
  readonly worth: ByCard;
  /** How many times as often as by chance a card is in a hand, as a fight begins and as it ends. */
  readonly held: ByCard;
}

export const WEIGHTS: Weights = ${JSON.stringify(weights)};`);
