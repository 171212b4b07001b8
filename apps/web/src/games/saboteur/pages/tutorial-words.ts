import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('saboteur-tutorial', {
  aim: 'You are a digger. One of the three goals on the right hides gold: dig a tunnel to it. But one of your companions may be a saboteur.',
  lay: 'A turn is one card. Pick the bright card, choose the lit place at the end of the tunnel, and confirm.',
  map: 'Where is the gold? Play the map on the middle goal. Only you will see it.',
  tell: 'Gold! Tell the table with one tap, if you like. Anyone may say anything, so believe only whom you trust.',
  rockfall:
    'Brokk has plugged the tunnel with a dead end! Nothing can be built behind it. Clear it away with your rockfall.',
  suspect:
    'Now he has broken your pick, and with a broken tool you lay no paths. That looks like sabotage. Tap his seat to accuse him.',
  repair: 'Yrsa has mended the tunnel. Get back to work: play your repair on your own seat.',
  finish:
    'One card to go. Reach the gold, and the diggers share the nuggets. Had the cards run out first, Brokk would be paid.',

  teams:
    'In Saboteur 2 the diggers are two rival teams. You are blue: you need a way to the gold without a green door. And there is one in this tunnel.',
  inspect: 'Who built that door? Play Inspect on Brokk to see his role.',
  shed: 'Brokk is green, and has trapped you: no paths, no gold. Choose “Get free”, and give up the two bright cards.',
  ladder:
    'A ladder is linked to the start wherever it lies. Lay yours behind the green door, and Blue has a way of its own.',
  theft:
    'Yrsa keeps laying crystals: a geologist is paid for those. Play your theft, and you may rob someone when the round is over.',
  race: 'Both teams have a way now, so the one that lays the last card wins. Be quick!',
  steal: 'You are the only winner, which pays 5. Yrsa got 2 for her crystals. Now steal one of them.',
});
