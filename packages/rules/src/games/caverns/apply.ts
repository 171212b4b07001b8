import { type Applied, at, type Chance, type Refusal, type Seat } from '../../index.ts';
import { answerGift, challenge, playAction, useItem } from './actions.ts';
import { proceed } from './agenda.ts';
import { heroAt, isFoggy } from './board.ts';
import { discard, takeFromHand } from './hands.ts';
import { challengeAims, liesFor, playAims, setAims, useAims } from './legality.ts';
import { makeAim, makeMove } from './move-text.ts';
import type { Parts, Run } from './parts.ts';
import { refuse } from './refusals.ts';
import { cardsDue } from './round.ts';
import { ask, CavernRun } from './run.ts';
import { setCard } from './stack.ts';
import { countVotes } from './story.ts';
import { mayShield, shield } from './traveller.ts';
import type { Caverns, State } from './game-types.ts';
import type { Aim, Move, Prompt } from './types.ts';

function aimRefusal(move: Extract<Move, { aim: Aim }>, aims: readonly Aim[]): Refusal | undefined {
  const [aim] = aims;
  if (!aim) return move.type === 'challenge' ? refuse('not-now') : refuse('card-not-now', { card: move.card });
  if (aims.map(makeAim).includes(makeAim(move.aim))) return undefined;
  return refuse('bad-aim', { example: makeMove({ ...move, aim }) });
}

function refusalOf(parts: Parts, { board, hands }: State, prompt: Prompt, seat: Seat, move: Move): Refusal | undefined {
  const only = (isNow: boolean): Refusal | undefined => (isNow ? undefined : refuse('not-now'));
  const inHand = (card: string): Refusal | undefined =>
    at(hands, seat).includes(card) ? undefined : refuse('not-in-hand', { card });
  switch (move.type) {
    case 'ready':
      return only(prompt.type === 'camp');
    case 'discard':
      return only(prompt.type === 'camp') ?? inHand(move.card);
    case 'pass':
      return only(prompt.type === 'window');
    case 'hold':
      return only(prompt.type === 'window' && !prompt.held);
    case 'shield':
      return only(mayShield(board, seat));
    case 'challenge':
      return aimRefusal(move, challengeAims(board, seat));
    case 'choose':
      if (prompt.type !== 'choose') return refuse('not-now');
      return prompt.options.includes(move.option)
        ? undefined
        : refuse('no-such-option', { options: prompt.options.join(', ') });
    case 'use':
      if (!heroAt(board, seat).items.includes(move.card)) return refuse('no-such-item', { card: move.card });
      return aimRefusal(move, useAims(parts, board, seat, move.card));
    case 'set':
    case 'play': {
      const { type, card, as = card } = move;
      const isBadLie = as !== card && !liesFor(parts, board, type).includes(as);
      return (
        only(prompt.type === (type === 'set' ? 'set' : 'window')) ??
        inHand(card) ??
        (isBadLie ? refuse(isFoggy(parts, board) ? 'bad-lie' : 'no-fog', { card: as }) : undefined) ??
        aimRefusal(move, (type === 'set' ? setAims : playAims)(parts, board, seat, as))
      );
    }
  }
}

function settle(run: Run, { question, about }: Extract<Prompt, { type: 'choose' }>): void {
  const choices = run.show(run.state.choices);
  run.change({ choices: choices.map(() => null) });
  if (question !== 'read') run.tell({ type: 'chose', question, choices });
  if (question === 'vote') countVotes(run, choices);
  else if (question === 'gift') answerGift(run, choices, about);
  else run.parts.get(question)?.answered?.(run, choices, about);
}

/** The seat has had its say. After the last one, the game goes on. */
function done(run: Run, prompt: Prompt, seat: Seat): void {
  run.changeBoard({ waiting: run.board.waiting.filter((other) => other !== seat) });
  if (run.board.waiting.length > 0) return;
  run.changeBoard({ agenda: run.board.agenda.slice(1) });
  if (prompt.type === 'choose') settle(run, prompt);
  proceed(run);
}

/** Something breaks in. Afterwards a window opens anew for all, and any other prompt for those yet to answer. */
function interrupt(run: Run, prompt: Prompt, deed: () => void): void {
  const { agenda, waiting } = run.board;
  run.changeBoard({
    agenda: agenda.with(0, prompt.type === 'window' ? ask({ ...prompt, held: false }) : ask(prompt, waiting)),
  });
  deed();
  proceed(run);
}

function carryOut(run: Run, prompt: Prompt, seat: Seat, move: Move): void {
  switch (move.type) {
    case 'set': {
      const { type: _, ...hidden } = move;
      setCard(run, seat, hidden);
      const hasMore = prompt.type === 'set' && prompt.purpose === 'attack' && cardsDue(run.parts, run.board, seat) > 0;
      return hasMore ? undefined : done(run, prompt, seat);
    }
    case 'choose':
      run.change({ choices: run.state.choices.with(seat, move.option) });
      return done(run, prompt, seat);
    case 'ready':
    case 'pass':
      return done(run, prompt, seat);
    case 'discard':
      takeFromHand(run, seat, move.card);
      discard(run, [move.card]);
      return run.tell({ type: 'discarded', seat });
    case 'hold':
      if (prompt.type === 'window') run.changeBoard({ prompt: { ...prompt, held: true }, step: run.board.step + 1 });
      return run.tell({ type: 'held', seat });
    case 'play':
      return interrupt(run, prompt, () => playAction(run, seat, move));
    case 'use':
      return interrupt(run, prompt, () => useItem(run, seat, move.card, move.aim));
    case 'challenge':
      return interrupt(run, prompt, () => challenge(run, seat, move.aim));
    case 'shield':
      return interrupt(run, prompt, () => shield(run, seat));
  }
}

export function apply(parts: Parts, state: State, seat: Seat, move: Move, chance: Chance): Applied<Caverns> | Refusal {
  const { prompt, waiting } = state.board;
  if (!prompt || !waiting.includes(seat)) return refuse('not-asked');
  const refusal = refusalOf(parts, state, prompt, seat, move);
  if (refusal) return refusal;
  const run = new CavernRun(parts, state, chance);
  carryOut(run, prompt, seat, move);
  return { state: run.state, events: run.events };
}
