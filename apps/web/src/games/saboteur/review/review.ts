import type { Move, Saboteur } from '@foolsgold/rules/saboteur';
import { type Cell, parseShape } from '@foolsgold/rules/tunnels';
import type { GameReview } from '../../../shell/game-page.ts';
import { countedNames } from '../../tabletop/phrases.ts';
import { nameOf } from '../../tabletop/players.ts';
import { cellName, edgeNames } from '../../tunnels/words/naming.ts';
import type { MineScene } from '../scene.ts';
import { burdenName, cardName, isDeadEnd, rowOf } from '../words/naming.ts';
import { t } from './words.ts';

function phraseOf(move: Move, scene: MineScene): string {
  switch (move.type) {
    case 'lay':
      return t(isDeadEnd(move.shape) ? 'move.block' : 'move.lay', {
        edges: edgeNames(Object.keys(parseShape(move.shape).open)),
        place: cellName(move.cell),
      });
    case 'action': {
      const { target } = move;
      const card = cardName(move.card);
      if (target.kind === 'cell')
        return t(move.card === 'map' ? 'move.map' : 'move.at', {
          card,
          row: rowOf(target.cell),
          place: cellName(target.cell),
        });
      if (target.kind === 'self' || target.seat === scene.seat) return t('move.play', { card });
      return t('move.on', { card, name: nameOf(scene, target.seat) });
    }
    case 'discard':
      return t('move.discard', { cards: countedNames(move.cards.map(cardName)) });
    case 'shed':
      return t('move.shed', { what: burdenName(move.what) });
    case 'steal':
      return t('move.steal', { name: nameOf(scene, move.seat) });
  }
}

function placeOf(move: Move, { shared }: MineScene): Cell | undefined {
  const aim = move.type === 'action' ? move.target : move;
  // A move that ends a round leads to a new mine.
  return 'cell' in aim && shared.turn.number > 1 ? aim.cell : undefined;
}

export const review: GameReview<Saboteur> = {
  describePoint: ({ kind, figures }, names) => (t.has(kind) ? t(kind, { ...figures, ...names }) : kind),
  placeOf,
  describeMoves: (moves, scene) => moves.map((move) => phraseOf(move, scene)),
};
