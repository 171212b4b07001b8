// The parts of the front page that a first visitor does not see at once.
export { Credits } from './Credits.tsx';
export { OpenTables } from './OpenTables.tsx';
export { PasswordSheet } from './PasswordSheet.tsx';
export { YourTables } from './YourTables.tsx';
