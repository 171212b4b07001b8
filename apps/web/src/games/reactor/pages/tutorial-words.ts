import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('reactor-tutorial', {
  aim: 'You are the Saboteur, and Brokk cannot see you. Two reactors in the north carry your charges. You need a third, a bang, and a way out.',
  walk: 'Each step costs 1 of your 6 energy. Tap the lit hex beside reactor 4 to see the route, and again to walk.',
  plant: 'Plant a charge. It costs 3 energy and a card: give up Overhaul.',
  end: 'End your turn. Brokk has to guess where you are, and can scan one small area.',
  still:
    'His scan missed, but now you stand in his red sensor area. It only detects motion, so keep still: end your turn without a step.',
  stride: 'He walks away! The exit is far, so play Stride: two steps for 1 energy.',
  sneak: 'One step onto red, and his sensors would find you. Slip past it to the exit.',
  face: 'Hits from behind hurt more. One small turn is free: face him.',
  detonate: 'Now detonate. The orange area shows the shockwave, and you are just clear of it.',
  stunned: 'Three reactors down! But he sees you now, and the blast has stunned you both. End your turn.',
  react: 'A hit! Your cards are your hit points. Play Sidestep to lose fewer.',
  attack: 'Shoot back with Barb. You see your chance to hit before you commit.',
  escape: 'You stand on the exit. Escape! He gets one last shot.',
  survive: 'That will not stop you. Take it, and be gone.',
});
