import { caverns, type CavernsGame } from '@foolsgold/rules/caverns';

/** The rules of the table on show, mods and all. Each way into the page sets them first. */
export const edition: { rules: CavernsGame } = { rules: caverns };
