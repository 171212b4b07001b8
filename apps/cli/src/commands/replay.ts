import {
  commitmentOf,
  faultAgainst,
  InputError,
  logHashOf,
  type MatchRecord,
  type Outcome,
  parseReceipt,
  parseRecord,
  type Receipt,
  type ReceiptFault,
  replay,
} from '@foolsgold/rules';
import type { Lack, Shelf } from '@foolsgold/rules/mod-host';
import { Command } from 'commander';
import { readJsonFile } from '../json-file.ts';
import { modOption, modsAtHand } from '../mod/at-hand.ts';
import { loadKeptFor } from '../mod/kept.ts';
import { outcomeText } from '../outcome-text.ts';
import { printable } from '../printable.ts';

const FAULTS: Readonly<Record<ReceiptFault, string>> = {
  'seed-changed': 'The seed is not the one whose hash was published before the deal.',
  'entropy-missing': "The player's random input is not in the deal.",
  'log-changed': 'The log is not the one whose hash was published at the end.',
};

interface Audit {
  readonly fault: { readonly code: string; readonly message: string } | null;
  readonly outcome: Outcome | null;
  /** The last position, if the log led to one. */
  readonly drawing: string | null;
}

function lackText({ id, state }: Lack): string {
  return `the mod ${id} ${state === 'missing' ? 'is missing' : 'has changed since the match'}`;
}

function rerun(record: MatchRecord, shelf: Shelf): Audit {
  const needed = shelf.lacks(record).filter(({ kind }) => kind !== 'data');
  if (needed.length > 0) {
    const advice =
      "Give it with --mod or in MODS_DIR: as it was, or as it is, with DATA_DIR naming the server's folder.";
    throw new InputError([], `${needed.map(lackText).join(', and ')}. ${advice}`);
  }
  const game = shelf.rulesOf(record);
  if (!game) throw new InputError(['game'], `this build has no ${record.game} of version ${record.version}`);
  try {
    const { state } = replay(game, record).end;
    const outcome = game.outcome(state) ?? null;
    const fault = outcome ? null : { code: 'unfinished', message: 'The log stops before the game is over.' };
    return { fault, outcome, drawing: game.scenario.draw(state) };
  } catch (error) {
    if (!(error instanceof InputError) || error.place[0] !== 'log') throw error;
    return { fault: { code: 'illegal-move', message: error.message }, outcome: null, drawing: null };
  }
}

function audit(record: MatchRecord, receipt: Receipt | undefined, shelf: Shelf): Audit {
  const result = rerun(record, shelf);
  // A changed seed soon makes the moves illegal too, and the receipt names the real cause.
  const code = receipt && faultAgainst(record, receipt);
  return code ? { ...result, fault: { code, message: FAULTS[code] } } : result;
}

function verdictText({ fault }: Audit, hasReceipt: boolean): string {
  if (fault) return `Not verified. ${printable(fault.message)}`;
  return hasReceipt
    ? 'Verified: every move is legal, and the seed, the random input and the log match the receipt.'
    : 'Every move is legal. With --expect, a receipt also proves that this is the match that was played.';
}

export function replayCommand(): Command {
  return new Command('replay')
    .description('re-run an exported match and print it; exits 1 if it does not hold')
    .argument('<file>', 'the export; - reads standard input')
    .option('--expect <receipt>', "a file with the receipt that a player's browser kept")
    .addOption(modOption('a mod that the match used'))
    .option('--json', 'print the result as JSON', false)
    .action(async (file: string, flags: { expect?: string; json: boolean; mod?: string[] }) => {
      const atHand = await modsAtHand(flags.mod);
      const { shelf } = atHand;
      const receipt = flags.expect === undefined ? undefined : await readJsonFile(flags.expect, parseReceipt);
      const { record, result } = await readJsonFile(file, async (json) => {
        const parsed = parseRecord(json);
        for (const { id } of await loadKeptFor(parsed, atHand))
          console.error(`Note: the mod ${id} has changed since the match. The version that was kept is used.`);
        return { record: parsed, result: audit(parsed, receipt, shelf) };
      });
      const { fault, outcome, drawing } = result;
      const lacks = shelf.lacks(record);
      for (const lack of lacks)
        console.error(printable(`Note: ${lackText(lack)}. The match's own copy of its data is used.`));
      const mods = (record.mods ?? []).map(
        (stamp) => lacks.find(({ id }) => id === stamp.id) ?? { ...stamp, state: 'same' },
      );
      if (flags.json) {
        const hashes = { commitment: commitmentOf(record.seed), logHash: logHashOf(record) };
        const verdict = { verified: !fault, receiptChecked: receipt !== undefined, fault, outcome };
        console.log(JSON.stringify({ ...verdict, game: record.game, mods, moves: record.log.length, ...hashes }));
      } else {
        const ending = [drawing, outcome && outcomeText(outcome), verdictText(result, receipt !== undefined)];
        console.log([...record.log.map(printable), '', ...ending.filter((part) => part !== null)].join('\n'));
      }
      if (fault) process.exitCode = 1;
    });
}
