import { at } from '@foolsgold/rules';
import { SORT } from '../model/kinds.ts';
import type { Round } from '../model/round.ts';
import { offerActions, offerWords } from './actions.ts';
import { linkedPlots, offerLays, offerRockfalls, type Plot } from './digging.ts';
import { offerDiscards } from './holding.ts';
import { Menu } from './menu.ts';
import { Situation } from './situation.ts';

/** How the seats of an imagined round choose, each from what it would know. */
export class Policy {
  readonly situation: Situation;
  readonly #menu: Menu;

  constructor(round: Round, menu: Menu = new Menu()) {
    this.situation = new Situation(round);
    this.#menu = menu;
  }

  /** The mover's choices, scored by the weights for its aim, or with none as by `sharp`. The next call overwrites them. */
  menu(weights?: readonly Float64Array[]): Menu {
    const { situation } = this;
    const { round } = situation;
    const menu = this.#menu;
    situation.assess(weights === undefined);
    menu.clear(
      weights?.[situation.part.aim],
      situation.factors,
      round.luck ^ Math.imul(round.repute.moves, 0x85eb_ca6b),
    );
    if (round.look >= 0) {
      offerWords(menu, situation);
      return menu;
    }
    offerDiscards(menu, situation);
    const hand = at(round.hands, round.mover);
    let plots: Plot[] | undefined;
    for (let place = 0; place < hand.length; place++) {
      const kind = at(hand, place);
      if (hand.indexOf(kind) < place) continue;
      if (kind.sort === SORT.rockfall) offerRockfalls(menu, situation, place);
      else if (kind.pieces.length === 0) offerActions(menu, situation, place, kind);
      else if (round.canDig(round.mover)) offerLays(menu, situation, place, kind, (plots ??= linkedPlots(situation)));
    }
    return menu;
  }
}
