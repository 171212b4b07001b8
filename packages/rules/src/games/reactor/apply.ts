import type { Applied, Chance, Refusal, Seat } from '../../index.ts';
import { attack, land, react, useCard } from './combat.ts';
import { Draft } from './draft.ts';
import { finish, judge } from './ending.ts';
import { costOf, whyNot } from './legality.ts';
import { patrolMove } from './patrol.ts';
import { detonate, flee, plant } from './sabotage.ts';
import { appearanceOf } from './secrets.ts';
import { PATROL, pickFaction, takeSides, takeStart } from './setup.ts';
import { blink, moveTo, scan } from './stealth.ts';
import { endTurn, passTurn } from './turn.ts';
import type { Move, Outlook, Reactor, State } from './types.ts';
import { outlookFor } from './view.ts';

function pay(draft: Draft, outlook: Outlook, move: Move): void {
  const purse = outlook.field.question?.kind === 'alarm' ? 'kept' : 'sp';
  draft.setBody(outlook.seat, { [purse]: draft.body(outlook.seat)[purse] - costOf(outlook, move) });
}

function perform(draft: Draft, outlook: Outlook, move: Move): void {
  const { seat } = outlook;
  const { question, stage } = draft.state;
  const hit = question?.kind === 'reaction' ? question.hit : undefined;
  if (stage === 'play') pay(draft, outlook, move);
  draft.set({ question: null });
  switch (move.type) {
    case 'side':
      return takeSides(draft, move.side);
    case 'pick':
      return pickFaction(draft, seat, move.faction);
    case 'start':
      return takeStart(draft, seat, move.hex, move.facing);
    case 'step':
      draft.setBody(seat, { steps: Math.max(0, draft.body(seat).steps - 1) });
      return moveTo(draft, seat, move.hex, 'stepped');
    case 'face':
      draft.setBody(seat, { facing: move.facing, turned: true });
      return draft.tell(seat, { type: 'faced', facing: move.facing, sp: draft.body(seat).sp });
    case 'attack':
      return attack(draft, seat, move.card, move.target);
    case 'play':
      draft.tell(seat, { type: 'played', card: move.card });
      useCard(draft, seat, move.card);
      return move.hex === null ? undefined : blink(draft, seat, move.hex);
    case 'react':
      return hit && react(draft, hit, move.card);
    case 'pass':
      return hit && land(draft, hit);
    case 'scan':
      return scan(draft, seat, move.hex);
    case 'plant':
      return plant(draft, seat, move.reactor, move.card);
    case 'detonate':
      detonate(draft, seat);
      return endTurn(draft, seat, []);
    case 'escape':
      return flee(draft, seat);
    case 'end':
      return endTurn(draft, seat, move.cards);
  }
}

/** Carries the game on to the next decision that a seat has to make. */
export function settle(draft: Draft): void {
  while (draft.state.stage === 'play') {
    judge(draft);
    const { ending, question, turn, escaping, mission } = draft.state;
    if (ending) return;
    if (!question && draft.casket(turn).fallen) passTurn(draft);
    else if (!question && escaping) finish(draft, 'escaped', 'saboteur');
    else if (mission === 'solo' && (question?.seat ?? turn) === PATROL) {
      const outlook = outlookFor(draft.state, PATROL);
      const move = patrolMove(outlook);
      draft.air(appearanceOf(draft.state, PATROL, move, 'spectator'));
      perform(draft, outlook, move);
    } else return;
  }
}

export function apply(state: State, seat: Seat, move: Move, chance: Chance): Applied<Reactor> | Refusal {
  const outlook = outlookFor(state, seat);
  const refusal = whyNot(outlook, move);
  if (refusal) return refusal;
  const draft = new Draft(state, chance);
  perform(draft, outlook, move);
  settle(draft);
  return { state: draft.state, events: draft.events };
}
