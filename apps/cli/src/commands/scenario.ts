import { InputError, within } from '@foolsgold/rules';
import { differences, parseScenario, runScenario, type Scenario, type ScenarioRun } from '@foolsgold/rules/scenario';
import { complaintText } from '@foolsgold/server/mods';
import { Command } from 'commander';
import { readJsonFile } from '../json-file.ts';
import { type AtHand, modOption, modsAtHand } from '../mod/at-hand.ts';
import { outcomeText } from '../outcome-text.ts';
import { printable } from '../printable.ts';

const MOST_SCENARIOS = 10_000;

export interface Trial extends ScenarioRun {
  readonly scenario: Scenario;
  readonly title: string;
  readonly differences: readonly string[];
}

/** What a mod's code throws is its author's to mend, and most often comes of a position that its rules never reach. */
function runTraced(scenario: Scenario, { shelf, loaded }: AtHand): ScenarioRun {
  try {
    return runScenario(scenario, shelf.games, shelf);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const thrown = [...loaded.values()].flatMap((mod) => mod.explain(error)).find(({ line }) => line !== undefined);
    if (!thrown) throw error;
    const where = complaintText(thrown);
    if (!scenario.given) throw new InputError([], where);
    throw new InputError(['given'], `the rules cannot play from this position; is a part of it missing? ${where}`);
  }
}

function tryOne(input: unknown, index: number, check: boolean, atHand: AtHand): Trial {
  const { shelf, chosen } = atHand;
  const scenario = parseScenario(input);
  const { mods = chosen.filter((name) => shelf.variantsOf(scenario.game).includes(name)) } = scenario;
  const run = runTraced({ ...scenario, mods }, atHand);
  const title = printable(scenario.name ?? `Scenario ${index + 1}`);
  return { ...run, scenario, title, differences: check ? differences(run, scenario.expect ?? {}) : [] };
}

export function tryAll(json: unknown, check: boolean, mods: AtHand): Trial[] {
  if (!Array.isArray(json)) return [tryOne(json, 0, check, mods)];
  if (json.length > MOST_SCENARIOS) throw new InputError([], `a file has at most ${MOST_SCENARIOS} scenarios`);
  return json.map((input, index) => within([index], () => tryOne(input, index, check, mods)));
}

function drawTrial({ title, scenario, match, result: { refused, outcome, legal } }: Trial): string {
  const lines = [title, '', match.game.scenario.draw(match.state)];
  if (refused) {
    const entry = JSON.stringify(scenario.moves[refused.at]);
    lines.push(printable(`Move ${refused.at}, ${entry}, is refused (${refused.code}): ${refused.message}`));
  }
  lines.push(outcome ? outcomeText(outcome) : `Legal: ${legal.join('; ')}`, '');
  return lines.join('\n');
}

export function checkReport(trials: readonly Trial[]): string {
  const failed = trials.filter((trial) => trial.differences.length > 0);
  const checked = trials.filter(({ scenario }) => scenario.expect !== undefined).length;
  return [
    ...failed.flatMap((trial) => [trial.title, ...trial.differences.map((line) => `  ${printable(line)}`)]),
    `${checked - failed.length} of ${checked} scenarios are as expected.`,
    ...(checked < trials.length ? [`${trials.length - checked} have no "expect", and were not checked.`] : []),
  ].join('\n');
}

export function scenarioCommand(): Command {
  return new Command('scenario')
    .description('play the moves of a scenario file and show where they lead')
    .argument('<file>', 'one scenario or an array of them, as JSON; - reads standard input')
    .option('--check', 'compare each result with its "expect", and exit 1 on a difference', false)
    .addOption(modOption('use this mod in each scenario of its game that names no "mods"'))
    .option('--json', 'print an array with one result each', false)
    .action(async (file: string, { check, json, mod }: { check: boolean; json: boolean; mod?: string[] }) => {
      const mods = await modsAtHand(mod);
      const trials = await readJsonFile(file, (input) => tryAll(input, check, mods));
      if (json) {
        const results = trials.map((trial) => ({ ...trial.result, ...(check && { differences: trial.differences }) }));
        console.log(JSON.stringify(results));
      } else console.log(check ? checkReport(trials) : trials.map(drawTrial).join('\n'));
      if (trials.some((trial) => trial.differences.length > 0)) process.exitCode = 1;
    });
}
