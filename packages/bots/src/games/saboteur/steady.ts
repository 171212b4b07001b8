import { at, type Chance, type Seat } from '@foolsgold/rules';
import type { MineGame, MineView, Move, Saboteur } from '@foolsgold/rules/saboteur';
import type { Cell } from '@foolsgold/rules/tunnels';
import { Choice } from '../../best.ts';
import type { Bot, Sight } from '../../bot.ts';
import { prizeChances } from '../../tunnels/hearsay.ts';
import { hindrancesOf, isSecondEdition, promiseOf, robbery, shedOf, worstFirst } from './hand.ts';
import { Mine } from './mine.ts';
import { type Action, actionsFor, layOf, placementsFor } from './options.ts';
import { CARD, type Piece, pieceOf } from './pieces.ts';
import { Race } from './race.ts';
import { barrierOf, type ByRole, claimsNow, eventsNow, expected, goalsOf, liking, roleChances, ZEAL } from './roles.ts';
import { talk } from './talk.ts';
import { isUnknownCard, worthByTrying } from './trying.ts';

interface Outlook {
  readonly view: MineView;
  readonly mine: Mine;
  readonly race: Race;
  readonly golds: ReadonlyMap<Cell, number>;
  readonly affinity: readonly number[];
}

/** The counted chances, but whoever lays a dead end, or hinders this seat while it digs, is taken for a saboteur. */
function suspect(sight: Sight<Saboteur>): ByRole[] {
  const { seat, own } = sight.view;
  const counted = roleChances(sight.view);
  const chances = [...counted];
  const blame = (other: Seat): void => {
    const { saboteur = 0 } = at(counted, other);
    if (saboteur > 0) chances[other] = { saboteur: 1 };
  };
  for (const event of eventsNow(sight)) {
    if (event.type === 'laid') {
      const { branches, ladder, hasCrystal } = pieceOf(event.shape);
      if (branches === 0 && !ladder && !hasCrystal) blame(event.seat);
    } else if (event.type === 'played' && event.target.kind === 'seat') {
      const { card, target } = event;
      if (card === 'hats') chances[target.seat] = at(counted, target.seat);
      if (target.seat === seat && ZEAL[own.role] > 0 && (card.startsWith('break') || card === 'trap'))
        blame(event.seat);
    }
  }
  return chances;
}

// Every worth here is in cards gained in the race for the gold.
function changeWorth({ view, race }: Outlook, index: number, piece: Piece | undefined): number {
  return (ZEAL[view.own.role] * race.gain(index, piece)) / CARD;
}

function layWorth(outlook: Outlook, index: number, piece: Piece): number {
  const { role } = outlook.view.own;
  const worth = changeWorth(outlook, index, piece);
  if (role === 'geologist') return worth + (piece.hasCrystal ? 2 : -1);
  if (worth > 0.1 && outlook.race.isLostBy(index, piece)) return -1;
  // More open edges leave the diggers more choice.
  return worth > 0.1 ? worth + 0.3 + 0.05 * ZEAL[role] * piece.branches : -1;
}

function seatWorth({ view, affinity, race }: Outlook, card: string, seat: Seat): number {
  const { shared, own } = view;
  const isSelf = seat === view.seat;
  const hindrances = hindrancesOf(view, seat).length;
  const fondness = at(affinity, seat);
  if (card === 'free' && isSelf) return 5;
  if (card === 'free' || card.startsWith('repair')) return (isSelf ? 2 : fondness - 0.1) / hindrances;
  if (card === 'trap' || card.startsWith('break')) return hindrances === 0 ? -1.2 * fondness : -0.2 * fondness - 0.1;
  if (card === 'handsoff') return isSelf ? -1 : 0.3;
  if (card === 'inspect') return own.roles[seat]?.at(-1) ? -1 : 0.3;
  if (card === 'swap') return 0.3 * (at(shared.handSizes, seat) - own.hand.length);
  const isLosing = own.role === 'saboteur' ? race.length < 2 * CARD : shared.pileSize === 0 && race.length > 3 * CARD;
  return card === 'hats' && isSelf && isLosing && Math.abs(ZEAL[own.role]) === 1 ? 1 : -1;
}

function actionWorth(game: MineGame, outlook: Outlook, action: Action): number {
  const { golds, mine } = outlook;
  const { card, target } = action;
  if (isUnknownCard(game, card)) {
    return worthByTrying(game, outlook, action, (index, piece) => changeWorth(outlook, index, piece));
  }
  if (target.kind === 'self') return 0.8;
  if (target.kind !== 'cell') return seatWorth(outlook, card, target.seat);
  if (card === 'map') return golds.size > 1 && golds.has(target.cell) ? 1 + (golds.get(target.cell) ?? 0) : -1;
  return changeWorth(outlook, mine.indexOf(target.cell), undefined) - 0.7;
}

function choose(game: MineGame, sight: Sight<Saboteur>, chance: Chance): Move {
  const { view } = sight;
  const { shared, own } = view;
  const chances = suspect(sight);
  const golds = prizeChances(
    goalsOf(view),
    claimsNow(sight),
    chances.map(({ saboteur = 0 }) => saboteur),
  );
  const mine = new Mine(shared);
  const race = new Race(
    mine,
    Object.keys(shared.goals).map((cell) => golds.get(cell) ?? 0),
    barrierOf(own.role),
  );
  const affinity = chances.map((each) => expected(each, (role) => liking(own.role, role)));
  const outlook = { view, mine, race, golds, affinity };

  const promise = (card: string): number => promiseOf(own.role, card, golds.size < 2);
  const worst = worstFirst(own.hand, promise);
  const spare = worst.slice(0, isSecondEdition(game.id) && shared.pileSize > 2 ? 3 : 1);
  const choice = new Choice<Move>(
    { type: 'discard', cards: spare.filter((card, rank) => rank === 0 || promise(card) < 0.3) },
    0,
    chance,
  );
  const shed = isSecondEdition(game.id) ? shedOf(view, worst) : undefined;
  if (shed) choice.offer(shed, shed.what === 'trap' ? 1.5 : own.hand.length > 4 ? 0.5 * Math.abs(ZEAL[own.role]) : -1);
  for (const action of actionsFor(game, view)) choice.offer(action, actionWorth(game, outlook, action));
  for (const placement of placementsFor(view, mine)) {
    const worth = layWorth(outlook, placement.index, placement.piece);
    if (worth > 0) choice.offer(layOf(mine, placement), worth);
  }
  return choice.item;
}

/** Plays its role openly: digs or blocks the shortest way to the likeliest gold, mends friends and hinders foes. */
export function steadyFor(game: MineGame): Bot<Saboteur> {
  return { name: 'steady', move: (sight, chance) => robbery(sight.view) ?? choose(game, sight, chance), speak: talk };
}
