import { catalogue } from '../../../shell/words.ts';

export const t = catalogue('caverns-tutorial', {
  aim: 'The last fight! You all want the ogre dead, but only the killing blow earns its stars of prestige.',
  set: 'The party strikes from left to right. The ogre has too much life to fall this round, so save your best card: set Hew.',
  before: 'Now and then everyone is asked whether to meddle. You have no reason to yet. Pass.',
  stack:
    'The cards have turned. The life bar shows what each blow will take, and what is left. Pass, and let them land.',
  dodge: 'The ogre clubs whoever hit it hardest: you. Blue cards are played out of turn. Play Dodge.',
  time: 'It has 70 life, and you strike last. Set Smash, and hope that the others leave you just enough.',
  wait: 'Pass, and see what they have set.',
  trip: 'The skull says that Brokk is about to take your kill. Play Trip on his card.',
  land: 'His blow now does nothing, and the ogre will have 40 left. Pass.',
  kill: 'Your Smash deals exactly 40. Pass, and take the glory.',
});
