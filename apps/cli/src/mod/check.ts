import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@foolsgold/rules';
import type { Scope } from '@foolsgold/rules/conformance';
import { games } from '@foolsgold/rules/games';
import { gameIdOf } from '@foolsgold/rules/mod-host';
import {
  clashesAmong,
  type Complaint,
  complaintText,
  findMods,
  isScenarioFile,
  loadMods,
  type Mods,
  type ReadMod,
} from '@foolsgold/server/mods';
import { checkReport, tryAll } from '../commands/scenario.ts';
import { readJsonFile } from '../json-file.ts';
import { printable } from '../printable.ts';
import { modsDir } from './at-hand.ts';
import { type Effort, type Examination, examine } from './examine.ts';

interface Verdict extends Examination {
  readonly mod: string;
  readonly kind: string;
  readonly ok: boolean;
  readonly scenarios: readonly { readonly file: string; readonly ok: boolean; readonly report: string }[];
}

export interface Check {
  readonly ok: boolean;
  /** Why a mod does not load. */
  readonly faults: readonly Complaint[];
  /** Pairs that work apart and not together, which is no fault: a host picks one. */
  readonly clashes: readonly Complaint[];
  readonly mods: readonly Verdict[];
}

/** What `mod new` wrote stays behind when a mod is given another parent. */
function leftoverHint(json: unknown, mod: ReadMod): string[] {
  const own = gameIdOf(mod.mod);
  const named = [json].flat().map((scenario) => (Object(scenario) as { game?: unknown }).game);
  const other = named.find((game) => typeof game === 'string' && game.trim().toLowerCase() !== own);
  if (other === undefined) return [];
  const hint = `A scenario for ${JSON.stringify(other)} is played without this mod, whose game is ${own}.`;
  return [`${hint} If it is left over from "mod new", rewrite it for ${own}, or delete it.`];
}

async function scenariosOf(mods: Mods, mod: ReadMod): Promise<Verdict['scenarios']> {
  const { folder, id } = mod.found;
  const files =
    folder === undefined
      ? []
      : readdirSync(folder)
          .filter(isScenarioFile)
          .map((name) => join(folder, name));
  const results = files.sort().map(async (file) => {
    let hints: string[] = [];
    const withHints = (report: string): string => [report, ...hints.map(printable)].join('\n');
    try {
      const trials = await readJsonFile(file, (json) => {
        hints = leftoverHint(json, mod);
        return tryAll(json, true, { ...mods, chosen: [id] });
      });
      return {
        file,
        ok: trials.every(({ differences }) => differences.length === 0),
        report: withHints(checkReport(trials)),
      };
    } catch (error) {
      const report = error instanceof InputError ? error.message : mod.explain(error).map(complaintText).join('; ');
      return { file, ok: false, report: withHints(printable(report)) };
    }
  });
  return Promise.all(results);
}

/** Checks the mod at a path, or each in it. Throws an `InputError` if there is none. */
export async function checkMods(path: string, effort: Effort): Promise<Check> {
  const found = await findMods(path);
  if (found.length === 0) throw new InputError([], `${path}: there is no mod here; "foolsgold mod new DIR" starts one`);
  const names = found.flatMap((each) => ('id' in each ? [each.id] : []));
  // MODS_DIR may have the parent, or a mod that clashes. What is broken there is not this mod's fault.
  const mods = await loadMods([path, ...modsDir()], games);
  const faults = mods.complaints.filter(({ from }) => from === path);
  const clashes = clashesAmong(mods).filter((clash) => clash.mods.some((name) => names.includes(name)));
  const verdicts: Verdict[] = [];
  for (const mod of [...mods.loaded.values()].filter(({ stamp }) => names.includes(stamp.id))) {
    const scenarios = await scenariosOf(mods, mod);
    const examination = examine(mods.shelf, mod, effort);
    const ok = examination.fault === null && scenarios.every((each) => each.ok);
    verdicts.push({ mod: mod.stamp.id, kind: mod.stamp.kind, ok, ...examination, scenarios });
  }
  return {
    ok: faults.length === 0 && verdicts.every(({ ok }) => ok),
    faults: faults.map(({ from: _, ...fault }) => fault),
    clashes: clashes.flatMap(({ complaints }) => complaints),
    mods: verdicts,
  };
}

/** Says what the leak test showed, and no more than that. */
function scopeLines({ secret, assumedPublic, assumedOpen, uncompared }: Scope, kind: string): string[] {
  // A parent's state and moves are not the modder's to vouch for.
  const isOwn = kind === 'game';
  const assumed = [
    [isOwn ? assumedPublic : [], 'parts of the state are no secret, since `scramble` never deals them anew'],
    [isOwn ? assumedOpen : [], 'moves are made openly, since no `appearance` hides them'],
    [uncompared, 'moves tell onlookers no more than `shown` lists, since no twin world could be compared'],
  ] as const;
  return [
    `No leak was found of what \`scramble\` deals anew${secret.length > 0 ? `: ${secret.join(', ')}` : ''}.`,
    ...assumed.flatMap(([names, what]) =>
      names.length > 0 ? [`Assumed, and not tested: that these ${what}: ${names.join(', ')}.`] : [],
    ),
  ];
}

function verdictLines({
  mod,
  kind,
  ok,
  games: count,
  positions,
  unreached,
  scope,
  fault,
  scenarios,
}: Verdict): string[] {
  const lines = scenarios.flatMap(({ file, report }) => `${file}: ${report}`.split('\n'));
  if (fault) lines.push(`The law "${fault.law}" is broken: ${fault.detail}`);
  else if (count === 0) lines.push('It changes no rule. Its bots can play the smallest table and the largest.');
  else lines.push(`Every law holds in ${count} games with ${positions} positions. Bots can play it.`);
  if (scope && !fault) lines.push(...scopeLines(scope, kind));
  if (fault?.scenario) {
    const { length } = fault.scenario.moves;
    lines.push(
      `The shortest game found that breaks it has ${length} move${length === 1 ? '' : 's'}. Its scenario file is the standard output.`,
    );
  }
  if (unreached.length > 0)
    lines.push(`Never reached, and so not tested: ${unreached.join(', ')}. Try more --games, or more such cards.`);
  return [`${mod}: ${ok ? 'ok' : 'FAILED'}`, ...lines.map((line) => `  ${line}`)];
}

export function checkText({ faults, clashes, mods }: Check): string {
  const notes = clashes.map((clash) => `Not playable together. ${complaintText(clash)}`);
  return [...faults.map(complaintText), ...mods.flatMap(verdictLines), ...notes].map(printable).join('\n');
}
