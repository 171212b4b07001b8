import type { Kill } from '@foolsgold/bots/review';
import type { Caverns, Move } from '@foolsgold/rules/caverns';
import type { GameReview } from '../../../shell/game-page.ts';
import type { HallScene } from '../scene.ts';
import { aimText, causeName, creatureName, optionName, thingName } from '../words/naming.ts';
import { Kills } from './Kills.tsx';
import { t } from './words.ts';

function phraseOf(move: Move, scene: HallScene): string {
  const { creatures, prompt } = scene.shared;
  switch (move.type) {
    case 'set':
    case 'play':
    case 'use': {
      const creature = creatures.find(({ id }) => id === move.aim.creature);
      const target = aimText(scene, move.aim) || (creature && creatureName(scene, creature));
      const named = thingName(move.card);
      const card = move.type !== 'use' && move.as ? t('move.as', { card: named, as: thingName(move.as) }) : named;
      return t(`move.${move.type}`, { card: target ? t('move.on', { card, target }) : card });
    }
    case 'discard':
      return t('move.discard', { card: thingName(move.card) });
    case 'choose':
      return t('move.choose', {
        option: optionName(scene, prompt?.type === 'choose' ? prompt.question : '', move.option),
      });
    default:
      return t(`move.${move.type}`);
  }
}

export const review: GameReview<Caverns, readonly Kill[]> = {
  describePoint({ kind, figures = {} }, names, scene) {
    const named = ['creature', 'card', 'as'].map((key) => [key, causeName(scene, String(figures[key] ?? ''))] as const);
    return t.has(kind) ? t(kind, { ...figures, ...Object.fromEntries(named), ...names }) : kind;
  },
  describeMoves: (moves, scene) => moves.map((move) => phraseOf(move, scene)),
  Exhibit: Kills,
};
