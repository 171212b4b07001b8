import type { Chance } from '@foolsgold/rules';
import {
  type Action,
  type Blow,
  faceDown,
  favouriteOf,
  heroAt,
  living,
  type Move,
  type Shared,
} from '@foolsgold/rules/caverns';
import { best, Choice } from '../../best.ts';
import type { HallSight } from './sight.ts';
import { doubtOf, LIAR_PAYS, riskOf } from './fog.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { costOf, sizeOf } from './cards.ts';
import { withCard } from './setting.ts';
import { encountersLeft, type Stakes } from './stakes.ts';

type Deed = Pick<Action, 'seat' | 'card' | 'aim'>;

function changed(board: Shared, ids: readonly number[], change: (blow: Blow) => Partial<Blow>): Shared {
  return { ...board, stack: board.stack.map((blow) => (ids.includes(blow.id) ? { ...blow, ...change(blow) } : blow)) };
}

/** The board as a house action would leave it. One that this bot does not know changes nothing, and so is never played. */
function boardAfter({ parts, view: { shared: board, seat: me, own } }: HallSight, { seat, card, aim }: Deed): Shared {
  const { blows = [] } = aim;
  const marked = ({ marks }: Blow): Partial<Blow> => ({ marks: [...marks, card] });
  const victims = (to?: number): Shared => ({
    ...board,
    strikes: board.strikes.map((strike) =>
      strike.victim !== seat ? strike : to === undefined ? { ...strike, damage: 0 } : { ...strike, victim: to },
    ),
  });
  // A war cry, or a mod's action that likewise multiplies the blow that it marks.
  const part = parts.get(card);
  if (part?.kind === 'action' && part.factor !== undefined && blows.length > 0) return changed(board, blows, marked);
  switch (card) {
    case 'trip':
    case 'critical-miss':
      return changed(board, blows, () => ({ foiled: card }));
    case 'smoke':
      return changed(
        board,
        faceDown(board)
          .slice(0, 2)
          .map(({ id }) => id),
        marked,
      );
    case 'jostle':
      return { ...board, stack: board.stack.filter(({ id }) => !blows.includes(id)) };
    case 'mixed-signals':
      return changed(board, blows, ({ id }) => {
        const known = own.set[blows.find((other) => other !== id) ?? id];
        return { id: -2, card: known?.card ?? null, aim: known?.aim ?? {} };
      });
    case 'dodge':
    case 'human-shield':
      return victims(aim.seat);
    case 'counter-strike':
      return withCard(
        parts,
        board,
        seat,
        seat === me ? (best(own.hand, (held) => sizeOf(parts, held)) ?? null) : null,
        {
          creature: board.strikes.find(({ victim }) => victim === seat)?.creature,
        },
      );
    default:
      return board;
  }
}

/** Weighs the moves of one window. */
class Judge {
  readonly #sight: HallSight;
  readonly #stakes: Stakes;
  readonly #outlook: Outlook;
  readonly #now: number;
  readonly #known = new Map<string, number>();

  constructor(sight: HallSight, stakes: Stakes, chance: Chance) {
    this.#sight = sight;
    this.#stakes = stakes;
    this.#outlook = outlookOf(sight, stakes, chance);
    this.#now = this.#outlook(sight.view.shared);
  }

  /** What this seat gains if the deed is done. `depth` is how many actions lie under it. */
  gainOf(deed: Deed, depth: number): number {
    const { view } = this.#sight;
    const under = view.shared.actions[depth - 1];
    if (deed.card === 'not-so-fast') return under ? -this.gainOf(under, depth - 1) : 0;
    const key = JSON.stringify([deed.seat, deed.card, deed.aim]);
    const owner = view.shared.stack.find(({ id }) => id === deed.aim.blows?.[0])?.seat;
    const sting = deed.card === 'critical-miss' && owner !== undefined ? this.#stakes.life(owner, -10) : 0;
    const gain = this.#known.get(key) ?? this.#outlook(boardAfter(this.#sight, deed)) - this.#now + sting;
    this.#known.set(key, gain);
    return gain;
  }

  challenge(id: number | undefined): number {
    const { shared, seat } = this.#sight.view;
    const blow = shared.stack.find((each) => each.id === id);
    const said = blow ?? shared.actions.at(-1);
    if (!said?.card) return -Infinity;
    const undo = { seat, card: blow ? 'trip' : 'not-so-fast', aim: blow ? { blows: [blow.id] } : {} };
    const doubt = doubtOf(this.#sight, said.seat, said.card, blow?.kills ?? false);
    return (
      doubt * (this.gainOf(undo, shared.actions.length) - LIAR_PAYS * this.#stakes.prestige(said.seat)) - (1 - doubt)
    );
  }

  item(item: string): number {
    const { shared, seat } = this.#sight.view;
    const coming = shared.strikes.reduce((sum, { victim, damage }) => sum + (victim === seat ? damage : 0), 0);
    const { life } = heroAt(shared, seat);
    if (item === 'potion' || item === 'elixir') return coming >= life ? 5 : -1;
    if (item === 'iron-skin')
      return heroAt(shared, seat).effects.some(({ id }) => id === item) ? -1 : -this.#stakes.life(seat, -coming) - 1.2;
    if (item === 'might') {
      const mine = shared.stack.filter((blow) => blow.seat === seat).map(({ id }) => id);
      const isMighty = heroAt(shared, seat).effects.some(({ id }) => id === item);
      return isMighty ? -1 : this.gainOf({ seat, card: 'war-cry', aim: { blows: mine } }, 0) - 0.7;
    }
    if (item !== 'fire-flask') return -1;
    const burnt = shared.creatures.filter((foe) => foe.life > 0 && foe.life <= 30 && foe.guards === null);
    const isWon = burnt.length === shared.creatures.filter((foe) => foe.life > 0).length;
    const scorched = living(shared).reduce(
      (sum, other) => sum + (other === seat ? 0 : this.#stakes.life(other, -10)),
      0,
    );
    return (
      burnt.reduce((sum, { prestige }) => sum + prestige, isWon ? (shared.encounter?.bonus ?? 0) : 0) + scorched - 1.5
    );
  }

  /** A shield is worth its bruise while her favour can be won, and the more so when she is about to die of its lack. */
  shield(): number {
    const { shared, seat } = this.#sight.view;
    const { damage = 0, life = 0 } = shared.traveller ?? {};
    const behind = Math.max(...shared.heroes.map(({ favour }) => favour)) - heroAt(shared, seat).favour;
    const hope = behind > 1 ? 0.2 : favouriteOf(shared) === seat && life <= damage ? 3 : 0.6;
    return hope + this.#stakes.life(seat, -damage);
  }
}

export function bestAnswer(sight: HallSight, moves: readonly Move[], stakes: Stakes, chance: Chance): Move {
  const { shared, seat } = sight.view;
  const choice = new Choice<Move>({ type: 'pass' }, 0, chance);
  const deeds = moves.filter(({ type }) => type !== 'pass' && type !== 'hold');
  if (deeds.length === 0) return choice.item;
  const judge = new Judge(sight, stakes, chance);
  const thrift = encountersLeft(shared) === 0 ? 0.5 : 1.3;
  const nerve = chance.below(100) / 200;
  for (const move of deeds) {
    if (move.type === 'shield') choice.offer(move, judge.shield());
    if (move.type === 'use') choice.offer(move, judge.item(move.card));
    if (move.type === 'challenge') choice.offer(move, judge.challenge(move.aim.blows?.[0]) + nerve);
    if (move.type !== 'play') continue;
    const gain = judge.gainOf({ seat, card: move.as ?? move.card, aim: move.aim }, shared.actions.length);
    const risk = move.as ? riskOf(sight, move.as) : 0;
    choice.offer(move, (1 - risk) * gain - risk * LIAR_PAYS - thrift * Math.max(0.4, costOf(sight.parts, move.card)));
  }
  return choice.item;
}
