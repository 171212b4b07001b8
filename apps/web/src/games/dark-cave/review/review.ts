import type { DarkCave, Move } from '@foolsgold/rules/dark-cave';
import { type Cell, cellOf, parseShape } from '@foolsgold/rules/tunnels';
import type { GameReview } from '../../../shell/game-page.ts';
import { countedNames, withoutPassingSteps } from '../../tabletop/phrases.ts';
import { nameOf } from '../../tabletop/players.ts';
import { cellName, edgeNames } from '../../tunnels/words/naming.ts';
import type { CaveScene } from '../scene.ts';
import { cardName, placeName } from '../words/naming.ts';
import { t } from './words.ts';

function phraseOf(move: Move, scene: CaveScene): string {
  switch (move.type) {
    case 'lay':
      return t('move.lay', { edges: edgeNames(Object.keys(parseShape(move.shape).open)), place: cellName(move.cell) });
    case 'action': {
      const { target } = move;
      const card = cardName(move.card);
      if (target.kind !== 'seat') return t('move.at', { card, place: placeName(target) });
      return t(target.seat === scene.seat ? 'move.play' : 'move.on', { card, name: nameOf(scene, target.seat) });
    }
    case 'discard':
      return t('move.discard', { cards: countedNames(move.cards.map(cardName)) });
    case 'step':
      return t('move.step', { place: cellName(cellOf(move.space)) });
    default:
      return t(`move.${move.type}`);
  }
}

function placeOf(move: Move): Cell | undefined {
  const aim = move.type === 'action' ? move.target : move;
  return 'cell' in aim ? aim.cell : 'space' in aim ? cellOf(aim.space) : undefined;
}

export const review: GameReview<DarkCave> = {
  describePoint: ({ kind, figures }, names) => (t.has(kind) ? t(kind, { ...figures, ...names }) : kind),
  placeOf,
  describeMoves: (moves, scene) => withoutPassingSteps(moves).map((move) => phraseOf(move, scene)),
};
