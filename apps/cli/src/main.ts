#!/usr/bin/env node
import { InputError } from '@foolsgold/rules';
import rules from '@foolsgold/rules/package.json' with { type: 'json' };
import { Command, CommanderError } from 'commander';
import { clubCommands } from './commands/club.ts';
import { loadCommand } from './commands/load.ts';
import { modCommand } from './commands/mod.ts';
import { operatorCommands } from './commands/operate.ts';
import { packagesCommand } from './commands/packages.ts';
import { ratingCommands } from './commands/ratings.ts';
import { replayCommand } from './commands/replay.ts';
import { scenarioCommand } from './commands/scenario.ts';
import { schemaCommand } from './commands/schema.ts';
import { serveCommand } from './commands/serve.ts';
import { simulateCommand } from './commands/simulate.ts';
import { printable } from './printable.ts';

/** 1 is kept for a check that ran and failed. */
const COULD_NOT_RUN = 2;

const program = new Command('foolsgold')
  .description('Hidden-role card games that anyone can host.')
  // Every package of the workspace has the same version.
  .version(rules.version, '--version', 'print the version')
  // After a command's name, `--version` may be the value of one of its flags.
  .enablePositionalOptions()
  .exitOverride();
const tools = [
  scenarioCommand(),
  simulateCommand(),
  replayCommand(),
  modCommand(),
  loadCommand(),
  packagesCommand(),
  schemaCommand(),
];
for (const command of [serveCommand(), ...operatorCommands(), ...clubCommands(), ...ratingCommands(), ...tools]) {
  program.addCommand(command.exitOverride());
}

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) console.error(printable(error.message));
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
}
