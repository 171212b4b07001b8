import { catalogue } from '../../shell/words.ts';

export const t = catalogue('reactor-listing', {
  title: 'Sabotage Mission',
  tagline: 'One sneaks in to blow the reactors, one hunts.',
  credit:
    'The Sabotage Mission follows a scenario of Penance: Absolution Through Steel, designed and published by KeeberGoblin (CC BY-NC-SA 4.0). We are not affiliated. The decks, text and art here are our own.',
});
