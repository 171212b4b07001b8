import { catalogue } from './words.ts';

export const t = catalogue('sheet', { close: 'Close' });
