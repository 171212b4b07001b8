// Runs the `foolsgold` command from a checkout, building first when needed.
import { build } from './build.mjs';

build({ page: process.argv[2] === 'serve' });
await import('../apps/cli/dist/main.js');
