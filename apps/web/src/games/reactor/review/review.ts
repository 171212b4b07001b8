import type { Hunt } from '@foolsgold/bots/review';
import type { Move, Reactor } from '@foolsgold/rules/reactor';
import type { GameReview } from '../../../shell/game-page.ts';
import { withoutPassingSteps } from '../../tabletop/phrases.ts';
import { type HallScene, nameOf } from '../scene.ts';
import { cardName } from '../words/naming.ts';
import { coordinatesOf, placeOf } from '../words/places.ts';
import { reasonOf, verdictOf } from '../words/story.ts';
import { t as things } from '../words/thing-words.ts';
import { Search } from './Search.tsx';
import { t } from './words.ts';

function phraseOf(move: Move, scene: HallScene): string {
  switch (move.type) {
    case 'side':
      return t('move.choose', { choice: things(move.side) });
    case 'pick':
      return t('move.choose', { choice: things(move.faction) });
    case 'start':
    case 'step':
    case 'scan':
      return t(`move.${move.type}`, { ...coordinatesOf(move.hex), place: placeOf(move.hex) });
    case 'face':
      return t('move.face', { facing: things(move.facing) });
    case 'attack':
      return t('move.attack', { card: cardName(move.card), name: nameOf(scene, move.target) });
    case 'play':
      return move.hex === null
        ? t('move.play', { card: cardName(move.card) })
        : t('move.play-at', { card: cardName(move.card), ...coordinatesOf(move.hex), place: placeOf(move.hex) });
    case 'react':
      return t('move.play', { card: cardName(move.card) });
    case 'plant':
      return t('move.plant', { reactor: move.reactor });
    case 'end':
      return t('move.end', { count: move.cards.length });
    default:
      return t(`move.${move.type}`);
  }
}

export const review: GameReview<Reactor, Hunt> = {
  // The patrol of Solo has no player, so the shell has no name for it.
  describePoint({ kind, figures, seat = 0, other = 0 }, _, scene) {
    const { ending, mission } = scene.shared;
    if (kind === 'ended' && ending) return `${reasonOf(scene, ending)} ${verdictOf(ending, mission)}.`;
    return t.has(kind) ? t(kind, { ...figures, name: nameOf(scene, seat), other: nameOf(scene, other) }) : kind;
  },
  describeMoves: (moves, scene) => withoutPassingSteps(moves).map((move) => phraseOf(move, scene)),
  Exhibit: Search,
};
