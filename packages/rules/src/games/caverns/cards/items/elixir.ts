import { healing } from '../healing.ts';

export const elixir = healing('elixir', 25, 3);
