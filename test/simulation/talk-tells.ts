// Whether how often and how soon bots speak gives their role away, to a classifier that is told nothing else.
import { botsFor } from '../../packages/bots/src/index.ts';
import { type Estimate, Ratio } from '../../packages/bots/src/simulation/estimate.ts';
import { SimulatedGame } from '../../packages/bots/src/simulation/simulate.ts';
import type { Game } from '../../packages/rules/src/index.ts';

interface Act {
  readonly by: number;
  readonly after: number;
}

/** One deal: who the saboteurs were, and who made a claim when. Reports of a look are claims too. */
export interface Deal {
  readonly saboteurs: readonly boolean[];
  readonly moves: number;
  readonly said: readonly (Act & { isRemark: boolean })[];
  /** The maps, peeks and inspections, which are played in the open. A table at which nobody spoke would show them too. */
  readonly looks: readonly Act[];
}

/** What a classifier is told of. */
type Told = readonly ('said' | 'looks')[];

function isLook({ to, event }): boolean {
  return to === 'all' && event.type === 'played' && ['map', 'peek', 'inspect'].includes(event.card);
}

export function dealsOf(game: Game, players: number, games: number, seed: string): Deal[] {
  const [sharp] = botsFor(game);
  const options = game.id === 'dark-cave' ? {} : { rounds: 1 };
  return Array.from({ length: games }, (_, number) => {
    const simulated = new SimulatedGame({ game, players, games, seed, options, bots: [sharp], talk: true }, number);
    const { playout, chance } = simulated;
    const looks: Act[] = [];
    for (let seat = simulated.nextSeat(); seat !== undefined; seat = simulated.nextSeat()) {
      const { events } = playout.letMove(seat, sharp, chance);
      if (events.some(isLook)) looks.push({ by: seat, after: playout.match.length });
    }
    return {
      saboteurs: simulated.played.account.deals[0].parts.map(({ role }) => role.endsWith('saboteur')),
      moves: playout.match.length,
      said: playout.said.map(({ by, after, reason }) => ({ by, after, isRemark: reason !== undefined })),
      looks,
    };
  });
}

/** The same deals with only the remarks, or only the reports of a look. */
export function withOnly(deals: readonly Deal[], kind: 'remarks' | 'reports'): Deal[] {
  return deals.map((deal) => ({
    ...deal,
    said: deal.said.filter(({ isRemark }) => isRemark === (kind === 'remarks')),
  }));
}

/** The control: the same deals, had the saboteurs kept this share of their remarks to themselves. */
export function withShySaboteurs(deals: readonly Deal[], share: number): Deal[] {
  let count = 0;
  const isKept = () => Math.floor(++count * share) === Math.floor((count - 1) * share);
  return deals.map((deal) => ({
    ...deal,
    said: deal.said.filter(({ by, isRemark }) => !isRemark || !deal.saboteurs[by] || isKept()),
  }));
}

/** How many acts, how many in the first third, how early the first and the mean, and how soon after another's. */
function featuresOf(acts: readonly Act[], moves: number, seat: number): number[] {
  const own = acts.flatMap(({ by, after }, index) =>
    by === seat ? [{ time: after / moves, gap: (after - (acts[index - 1]?.after ?? 0)) / moves }] : [],
  );
  const mean = (values: number[]) => (own.length > 0 ? values.reduce((sum, value) => sum + value) / own.length : 1);
  return [
    own.length,
    own.filter(({ time }) => time < 1 / 3).length,
    own[0]?.time ?? 1,
    mean(own.map(({ time }) => time)),
    mean(own.map(({ gap }) => gap)),
  ];
}

/** For each saboteur and each other seat at its table, by how much their features differ. */
function pairsOf(deal: Deal, told: Told): number[][] {
  const rows = deal.saboteurs.map((_, seat) => told.flatMap((kind) => featuresOf(deal[kind], deal.moves, seat)));
  const others = rows.filter((_, seat) => !deal.saboteurs[seat]);
  return rows
    .filter((_, seat) => deal.saboteurs[seat])
    .flatMap((row) => others.map((other) => row.map((value, index) => value - other[index])));
}

const dot = (one: number[], other: number[]) => one.reduce((sum, value, index) => sum + value * other[index], 0);

/** Logistic regression by gradient ascent, with each feature's step scaled to its spread and to their number. */
function fitted(pairs: number[][]): number[] {
  const spreads = pairs[0].map(
    (_, index) => pairs.reduce((sum, pair) => sum + pair[index] ** 2, 1e-9) * (pairs[0].length / 5),
  );
  let weights = spreads.map(() => 0);
  for (let step = 0; step < 20 * spreads.length; step++) {
    const errors = pairs.map((pair) => 1 / (1 + Math.exp(dot(weights, pair))));
    weights = weights.map(
      (weight, index) => weight + pairs.reduce((sum, pair, row) => sum + errors[row] * pair[index], 0) / spreads[index],
    );
  }
  return weights;
}

/**
 * Learns on the first half of the deals. For each deal of the second, and each pair of a saboteur and another seat: 1 if
 * it picks the saboteur. Seats are compared within a table, since a table with more saboteurs also plays for longer.
 */
function marksIn(deals: readonly Deal[], told: Told): number[][] {
  const half = Math.floor(deals.length / 2);
  const weights = fitted(deals.slice(0, half).flatMap((deal) => pairsOf(deal, told)));
  return deals.slice(half).map((deal) => pairsOf(deal, told).map((pair) => (1 + Math.sign(dot(weights, pair))) / 2));
}

function meanOf(marks: readonly number[][]): Estimate {
  const ratio = new Ratio();
  marks.forEach((ofDeal, block) => ofDeal.forEach((mark) => ratio.add(block, mark)));
  return ratio.estimate;
}

/** How often the classifier tells which of two seats is the saboteur. Chance is a half. */
export function tellsIn(deals: readonly Deal[], told: Told = ['said']): Estimate {
  return meanOf(marksIn(deals, told));
}

/** How much more often it is right when it hears the claims than when it only sees the looks. Chance is 0. */
export function addedBySpeech(deals: readonly Deal[]): Estimate {
  const [hearing, deaf] = [marksIn(deals, ['looks', 'said']), marksIn(deals, ['looks'])];
  return meanOf(hearing.map((ofDeal, deal) => ofDeal.map((mark, pair) => mark - deaf[deal][pair])));
}

/** Whether a deal's reports come exactly when its looks do, so that their timing cannot tell more. None follows the last move. */
export function reportsFollowLooks({ said, looks, moves }: Deal): boolean {
  const textOf = (acts: readonly Act[]) => acts.map(({ by, after }) => `${by} ${after}`).join();
  return textOf(said.filter(({ isRemark }) => !isRemark)) === textOf(looks.filter(({ after }) => after < moves));
}
