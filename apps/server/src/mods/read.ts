import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { canonicalJson, InputError, makePlace, type Place } from '@foolsgold/rules';
import { ModError } from '@foolsgold/rules/mod';
import { isGameMod, readCodeMod, readDataMod, type ShelvedMod } from '@foolsgold/rules/mod-host';
import { FOR_BOTS_ALONE } from './bots.ts';
import { type Built, bundle } from './bundle.ts';
import { type Complaint, Complaints } from './complaint.ts';
import type { Found } from './find.ts';
import { parseJson } from './json-text.ts';
import { RULES_LIBRARY, runBundle, scriptName } from './script.ts';
import { lineAt, readText, TextError } from './text-file.ts';
import { typingSlipAt } from './typing-slips.ts';
import { parseYaml } from './yaml-text.ts';

const MOST_MEGABYTES = 1;
const HASH_DIGITS = 16;

export interface ReadMod extends ShelvedMod {
  readonly found: Found;
  readonly rules?: Built;
  readonly scene?: Built;
  /** Turns what was thrown about this mod, or by its code, into files and lines. */
  explain(error: unknown): Complaint[];
}

export function digest(data: unknown): string {
  return createHash('sha256').update(canonicalJson(data)).digest('hex').slice(0, HASH_DIGITS);
}

function explainer(
  { id, entry }: Found,
  lineOf: (place: Place) => number | undefined,
  built?: Built,
): ReadMod['explain'] {
  return (error) => {
    if (error instanceof Complaints) return [...error.all];
    if (error instanceof TextError) return [{ file: entry, line: error.line, reason: error.what }];
    if (error instanceof ModError) {
      const complaints = error.faults
        .filter(({ mod }) => mod === id)
        .map(({ place, reason }) => {
          // Lists count from 1 in a mod, so an index is left to the line number.
          const key = built ? makePlace(place) : place.findLast((step) => typeof step === 'string');
          return { file: entry, line: lineOf(place), reason: key ? `${key}: ${reason}` : reason };
        });
      return complaints.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    }
    const { message = String(error), stack = '' } = Object(error) as Partial<Error>;
    const [, line, column] = new RegExp(`${scriptName(id)}:(\\d+):(\\d+)`).exec(stack) ?? [];
    const at = line === undefined ? undefined : built?.origin(Number(line), Number(column));
    return [{ file: entry, ...at, reason: error instanceof InputError || !built ? message : `it throws: ${message}` }];
  };
}

async function explaining<Value>(explain: ReadMod['explain'], work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw new Complaints(explain(error));
  }
}

/** Leads with the slip of typing, if there is one, that a complaint about a line of YAML comes from. */
function withSlips(explain: ReadMod['explain'], text: string): ReadMod['explain'] {
  return (error) =>
    explain(error).map((complaint) => {
      const found = complaint.line === undefined ? undefined : typingSlipAt(text, complaint.line);
      return found ? { ...complaint, line: found.line, reason: `${found.slip} (${complaint.reason})` } : complaint;
    });
}

async function readData(found: Found): Promise<ReadMod> {
  const text = await readText(createReadStream(found.entry), MOST_MEGABYTES);
  const isJson = /\.jsonc?$/i.test(found.entry);
  const explainBy = (lineOf: (place: Place) => number | undefined): ReadMod['explain'] =>
    isJson ? explainer(found, lineOf) : withSlips(explainer(found, lineOf), text);
  const parsed = await explaining(
    explainBy(() => undefined),
    () => (isJson ? parseJson(text) : parseYaml(text)),
  );
  const [content = 'content'] = Object.keys(Object(parsed.value) as object).filter((key) =>
    /^\s*content\s*$/i.test(key),
  );
  const explain = explainBy(
    (place) => lineAt(text, parsed.offsetOf(place[0] === 'content' ? place.with(0, content) : place)).line,
  );
  const mod = await explaining(explain, () => readDataMod(found.id, parsed.value));
  return { found, mod, explain, stamp: { id: found.id, kind: 'data', hash: digest(mod) } };
}

async function readCode(found: Found): Promise<ReadMod> {
  const { id, entry } = found;
  const offered = Object.keys(RULES_LIBRARY);
  const rules = await bundle(entry, [...offered, ...FOR_BOTS_ALONE]);
  const explain = explainer(found, () => undefined, rules);
  const mod = await explaining(explain, async () => readCodeMod(id, await runBundle(id, rules)));
  if (found.scene && !isGameMod(mod))
    throw new Complaints([{ file: found.scene, reason: 'only a whole game has a scene' }]);
  const scene = found.scene === undefined ? undefined : await bundle(found.scene, [...offered, 'pixi.js']);
  const stamp = { id, kind: isGameMod(mod) ? 'game' : 'code', hash: digest(rules.sources) } as const;
  return { found, mod, explain, stamp, rules, ...(scene && { scene }) };
}

/** Throws `Complaints`. */
export function readMod(found: Found): Promise<ReadMod> {
  const read = /\.m?[jt]s$/i.test(found.entry) ? readCode : readData;
  return explaining(
    explainer(found, () => undefined),
    () => read(found),
  );
}
