// Loaded into a test's server before it starts: a window of Caverns then stays open until everyone has passed.
import { findGame } from '../../../packages/rules/dist/games/index.js';

const caverns = findGame('caverns');
const timing = caverns.timing.bind(caverns);
caverns.timing = (state) => {
  const { window, ...rest } = timing(state);
  return window ? { ...rest, window: { ...window, ms: 3_600_000 } } : rest;
};
