import { catalogue, type Messages } from './words.ts';

/** For a browser that cannot run the page. `plugins/too-old.ts` builds them into a script of their own. */
export const ENGLISH: Messages = {
  title: 'This browser is too old',
  text: "Fool's Gold needs at least one of these: {browsers}. Update this device, or open the link on another.",
  anyway: 'Try anyway',
};

catalogue('too-old', ENGLISH);
