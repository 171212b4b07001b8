import type { RelicPart } from '@foolsgold/rules/caverns';
import svg from './shell.svg';

export const shell: RelicPart = {
  kind: 'relic',
  name: 'shell',
  title: { en: 'Snail Shell', de: 'Schneckenhaus' },
  does: { en: 'Nothing costs you more than 20 life at once.', de: 'Nichts kostet dich mehr als 20 Leben auf einmal.' },
  svg,
  held: { harm: (amount, { seat }, holder) => (seat === holder ? Math.min(amount, 20) : amount) },
};
