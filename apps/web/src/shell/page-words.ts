import { catalogue } from './words.ts';

export const t = catalogue('page', {
  close: 'Close',
  cancel: 'Cancel',
  language: 'Language',
  translated: 'Model-translated',
  home: 'Front page',
  loading: 'Lighting the lanterns…',
  unreachable: 'The server cannot be reached',
  'keeps-trying': 'This page keeps trying, and carries on by itself.',
  'load-failed': 'A part of the page did not load',
  crashed: 'Something broke in this page',
  'crashed-why': 'Your seat and your game are safe on the server.',
  reload: 'Reload',
  'dead-end': 'A dead end',
  'your-name': 'Your name',
});
