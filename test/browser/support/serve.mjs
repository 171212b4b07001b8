// The built server, in a process of its own so that a test can kill it. It serves the page in the given folder.
import { readSettings, startServer } from '../../../apps/server/dist/index.js';

const { url } = await startServer({ settings: readSettings(process.env), pageDir: process.argv[2] });
process.send(url);
// A test run that is cut short must not leave a server behind.
process.on('disconnect', () => process.exit());
