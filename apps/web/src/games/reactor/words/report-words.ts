import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('reactor-report', {
  title: 'What has happened',
  nothing: 'Nobody has been found or hit yet.',
  round: 'Round {round}',
  you: 'you',
  revealed:
    '{by, select, sensor {The sensors found} scan {A scan found} attack {The attack revealed} blast {The blast revealed} other {The fall revealed}} {whom}.',
  caught: 'You are caught.',
  scanned: 'A scan {place} found nobody.',
  missed: '{card} missed {whom}.',
  'missed.why': 'The dice showed {pips}, and a hit needed {need}.',
  hits: '{card} hits {whom} for {damage}{explained, select, true {:} other {.}}',
  hit: '{card} cost {whom} {damage}\u00a0HP{explained, select, true {:} other {.}}',
  detonated: '{count, plural, one {Reactor} other {Reactors}} {reactors} blew up. The hall is dark.',
  critical: 'A critical hit ignores every defence.',
  'in-all': '{lost}\u00a0HP in that turn.',
  harmed:
    '{by, select, shockwave {The shockwave} bleed {Bleeding} burn {Burning cards} other {Striking a reaction’s spikes}} cost {whom} {damage}\u00a0HP.',
  'term.card': '{n} on the card',
  'term.flank': '+{n} from the flank',
  'term.rear': '+{n} from behind',
  'term.roll': '+{n} for a high roll',
  'term.reaction': '−{n} for {card}',
  'term.armour': '−{n} for armour',
  'term.dice': '−{n} for defence dice',
  'term.excess': '−{n} as no more was left',
});
