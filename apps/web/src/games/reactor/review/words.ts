import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('reactor-review', {
  title: 'The route and the search',
  earlier: 'One round back',
  later: 'One round on',
  round: 'Round {round}',
  gap: 'Round {round}: {other} ended {hexes, plural, one {one hex} other {# hexes}} from {name}.',
  scans: '{count, plural, one {A scan} other {# scans}} found nobody.',
  revealed: 'Round {round}: the hiding ended for {names}.',
  show: 'Show on the board',
  'legend.route': 'Route, unseen',
  'legend.open': 'Route, in the open',
  'legend.search': 'Search',
  'legend.scan': 'Scan',
  'legend.expected': 'Where a bot would have looked',

  'close-call':
    'In round {round}, {name} was only {hexes, plural, one {one hex} other {# hexes}} from {other}, and unseen.',
  hid: 'As the search of round {round} began, {name} lay hidden {hexes, plural, one {one hex} other {# hexes}} from {other}.',
  'scan-missed': 'In round {round}, a scan by {name} missed {other} by {hexes, plural, one {one hex} other {# hexes}}.',
  found:
    'In round {round}, {by, select, scan {a scan found {name}} sensor {the sensors found {name}} other {{name} attacked and was seen}}{charges, plural, =0 {} one {, with one charge planted} other {, with # charges planted}}.',
  planted:
    'In round {round}, {name} planted a charge on reactor {reactor}{unseen, select, true {, unseen} other {, in plain sight}}.',
  blast:
    'In round {round}, {name} blew {count, plural, one {a reactor} other {# reactors}}{unseen, select, true {, without ever having been found} other {}}.',
  blow: 'In round {round}, one hit cost {name} {damage} HP, and left {hp}.',

  'move.choose': 'choose {choice}',
  'move.start': 'start on column {column}, row {row}, {place}',
  'move.step': 'go to column {column}, row {row}, {place}',
  'move.scan': 'scan round column {column}, row {row}, {place}',
  'move.face': 'face {facing}',
  'move.attack': 'attack {name} with {card}',
  'move.play': 'play {card}',
  'move.play-at': 'play {card} at column {column}, row {row}, {place}',
  'move.plant': 'plant a charge on reactor {reactor}',
  'move.end':
    '{count, plural, =0 {end the turn} one {discard a card and end the turn} other {discard # cards and end the turn}}',
  'move.detonate': 'detonate',
  'move.escape': 'escape',
  'move.pass': 'pass',
});
