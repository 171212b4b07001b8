import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('dark-cave-tutorial', {
  aim: 'The cave is flooding! You are the dwarf under the arrow, and you work for Blue. One of four goal doors is the exit: get there with your gold.',
  lay: 'A turn is one card and then a walk. Pick the bright card, choose the lit gap, and confirm.',
  walk: 'You have up to three steps. Choose the lit spot to see the route, and confirm.',
  peek: 'Which goal is the exit? Play Peek on the one in the north-east. Only you will see it.',
  vein: 'That is the exit! There is gold on the way. Walk to it and take it. The price: everyone sees your clan card.',
  water: 'The water is rising. Each dotted line takes a step to cross. Wade across this one.',
  defend: 'Brokk has sent a goblin to steal your gold! You have an axe: use it.',
  suspect:
    'Brokk wears blue too, so why attack you? He may be a saboteur, who secretly works for Yellow. Tap his seat to accuse him. Anyone may lie.',
  rat: 'Strike back. Summon your rat from the hole, and send it to Brokk. It takes a card from him.',
  stay: 'Your own walk comes after the creature’s. The path ahead is not dug yet, so end your turn here.',
  discard:
    'Yrsa wants out too, and has dug the last stretch. With nothing useful to play, you may discard. Choose Discard, then the bright card.',
  escape: 'Now walk out! A clan scores the gold that its workers carry out, times the number of their rivals.',
});
