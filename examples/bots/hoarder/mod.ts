import type { Variant } from '@foolsgold/rules/mod';
import hoarder from './hoarder.ts';

export default { title: 'Hoarder', parent: 'dark-cave', bots: { hoarder } } satisfies Variant;
