import { catalogue } from '../words.ts';

export const t = catalogue('tutorial', {
  title: 'Learn to play',
  leave: 'Leave the tutorial',
  progress: 'Step {step} of {steps}',
  next: 'Next',
  'off-script': 'That is a fair move, but try the one that this step asks for.',
  done: 'That is the whole game. Ready for a real one?',
});
