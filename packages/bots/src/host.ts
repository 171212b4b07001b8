// For the server and the command. It is left out of the package that bot authors get.
export { reporterFor } from './roster.ts';
