// For the server, the page and the command. It is left out of the package that modders get.
export { type BroughtBot, broughtBotIn, broughtBots } from './bots.ts';
export { dataSchema, hasOnlyBots, isGameMod, MOD_NAME, readCodeMod, readDataMod } from './definition.ts';
export { type Form, formOf } from './form.ts';
export { jsonSchemaOf } from './json-schema.ts';
export { LIBRARY, type Library, link, type Script } from './library.ts';
export { type Edition, gameIdOf, type Lack, Shelf, type ShelvedMod } from './shelf.ts';
export { folded } from './spelling.ts';
export { checkTable, type TableFault } from './table/check.ts';
export { type TableReader, tableReader } from './table/reading.ts';
