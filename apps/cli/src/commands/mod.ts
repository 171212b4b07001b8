import { InputError } from '@foolsgold/rules';
import { jsonSchemaOf } from '@foolsgold/rules/mod-host';
import { Command, Option } from 'commander';
import { gameNamed, jsonValue, wholeNumber } from '../arguments.ts';
import { modOption, modsAtHand } from '../mod/at-hand.ts';
import { checkMods, checkText } from '../mod/check.ts';
import type { Effort } from '../mod/examine.ts';
import { keepMods } from '../mod/kept.ts';
import { RULES, writeTarball } from '../mod/kit.ts';
import { type Depth, startMod, STARTS } from '../mod/start.ts';

function newCommand(): Command {
  return new Command('new')
    .description('write a working, tested start')
    .argument('<dir>', "a new or empty folder, whose name is the mod's")
    .addOption(
      new Option('--kind <kind>', 'changed data, new cards in code, a whole game, or a game that draws its own scene')
        .choices(Object.keys(STARTS))
        .default('code'),
    )
    .addOption(new Option('--from <game>', "a data mod that lists all of a game's cards and figures").conflicts('kind'))
    .option('--json', 'print the files as JSON', false)
    .action(async (dir: string, flags: { kind: Depth; from?: string; json: boolean }) => {
      const { from, json } = flags;
      const kind = from === undefined ? flags.kind : 'data';
      const start = from === undefined ? kind : gameNamed(from, (await modsAtHand()).shelf.games, '--from: ');
      const files = await startMod(dir, start);
      const steps = [
        `Wrote ${files.join(', ')}.`,
        `Check it:  foolsgold mod check ${dir}`,
        `Play it:   MODS_DIR=${dir} foolsgold serve`,
        ...(kind === 'data' ? [] : [`For types in your editor, run "npm install" in ${dir}.`]),
      ];
      console.log(json ? JSON.stringify({ dir, kind, files }) : steps.join('\n'));
    });
}

function checkCommand(): Command {
  return new Command('check')
    .description('load a mod, and run its scenarios and the conformance kit; exits 1 on a fault')
    .argument('<dir>', 'a mod, as a folder or a file, or a folder of mods')
    .option('--games <k>', 'games at each player count, by chance and again by a bot', wholeNumber(1, 10_000), 1)
    .option('--seed <s>', 'any text of at most 100 characters; the same seed gives the same games', '1')
    .option('--options <json>', "the game's options", jsonValue)
    .option('--timeout <seconds>', 'how long a bot may take for an answer', wholeNumber(1, 86_400), 10)
    .option('--json', 'print the result as JSON', false)
    .action(async (dir: string, { json, ...effort }: Effort & { json: boolean }) => {
      if (effort.seed.length > 100) throw new InputError([], '--seed: at most 100 characters');
      const check = await checkMods(dir, effort);
      const failing = check.mods.flatMap(({ fault }) => fault?.scenario ?? []);
      if (json) console.log(JSON.stringify(check));
      else if (check.ok) console.log(checkText(check));
      else {
        // Standard output is left to the scenario, so that `> failing.json` makes a file that runs.
        console.error(checkText(check));
        if (failing.length > 0) console.log(JSON.stringify(failing.length > 1 ? failing : failing[0], null, 2));
      }
      if (!check.ok) process.exitCode = 1;
    });
}

function schemaCommand(): Command {
  return new Command('schema')
    .description("print the JSON Schema of a game's data mods, for an editor")
    .argument('<game>', 'its id')
    .option('--content', 'print the content that they change instead', false)
    .addOption(modOption('the mod that has the game'))
    .action(async (id: string, flags: { content: boolean; mod?: string[] }) => {
      const game = gameNamed(id, (await modsAtHand(flags.mod)).shelf.games);
      console.log(JSON.stringify(flags.content ? game.content.standard : jsonSchemaOf(game), null, 2));
    });
}

function typesCommand(): Command {
  return new Command('types')
    .description('write @foolsgold/rules as an npm tarball, with its types')
    .argument('[dir]', 'a folder, which is made if need be', '.')
    .action(async (dir: string) => console.log(await writeTarball(RULES, dir)));
}

function keepCommand(): Command {
  return new Command('keep')
    .description("copy an earlier version of a mod's code to DATA_DIR, for the stored matches that use it")
    .argument('<dir>', 'the mod as it was, under its own name, or a folder of mods')
    .option('--json', 'print the versions as JSON', false)
    .action(async (dir: string, { json }: { json: boolean }) => {
      const kept = await keepMods(dir);
      const lines = kept.map(({ id, hash, file }) => `Kept ${id} ${hash} as ${file}.`);
      console.log(json ? JSON.stringify({ kept }) : [...lines, 'The server loads it at its next start.'].join('\n'));
    });
}

export function modCommand(): Command {
  const command = new Command('mod').description('start, check and keep mods');
  for (const each of [newCommand(), checkCommand(), keepCommand(), schemaCommand(), typesCommand()])
    command.addCommand(each.exitOverride());
  return command;
}
