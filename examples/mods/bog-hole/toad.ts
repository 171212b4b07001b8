import { CHIEF, chiefOf, type CreaturePart, figures, isHitFor } from '@foolsgold/rules/caverns';
import svg from './toad.svg';

export const toad: CreaturePart = {
  kind: 'creature',
  name: 'toad',
  title: { en: 'Bog Toad', de: 'Sumpfkröte' },
  does: {
    en: 'After a round with no blow of 50 or more it swells, and hits 10 harder.',
    de: 'Nach einer Runde ohne Schlag von 50 oder mehr schwillt sie an und trifft um 10 härter.',
  },
  svg,
  says: { stirred: { en: 'The toad swells.', de: 'Die Kröte schwillt an.' } },
  // Life, prestige, prey and damage, which are scaled to the size of the party.
  figures: figures(200, 4, 'softest', 10),
  roundEnd(run) {
    const chief = chiefOf(run);
    if (!chief || isHitFor(run, 50)) return;
    run.changeCreature(CHIEF, { damage: chief.damage + 10 });
    run.stir('toad');
  },
};
