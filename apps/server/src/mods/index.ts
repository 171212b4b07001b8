// For the command, which starts without Express, Colyseus and SQLite.
export { type Complaint, Complaints, complaintText } from './complaint.ts';
export { ModCopies, needsCopy, versionName } from './copies.ts';
export { findMods, isScenarioFile, modName } from './find.ts';
export { parseJson } from './json-text.ts';
export { type Clash, clashesAmong, loadMods, type Mods, whyNot } from './load.ts';
export type { ReadMod } from './read.ts';
export { lineAt, readText } from './text-file.ts';
export { makeYaml, parseYaml } from './yaml-text.ts';
export { isTimeUp, withinTime } from './time-limit.ts';
