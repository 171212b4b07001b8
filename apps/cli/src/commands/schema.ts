import { InputError } from '@foolsgold/rules';
import { games } from '@foolsgold/rules/games';
import { viewSchemaOf } from '@foolsgold/rules/schemas';
import { Command } from 'commander';
import { gameNamed, wholeNumber } from '../arguments.ts';

export function schemaCommand(): Command {
  return new Command('schema')
    .description("print the JSON Schema of a built-in game's views and events")
    .argument('<game>', 'its id')
    .argument('[version]', "the version of its rules (default: the game's newest)", wholeNumber(1, 1_000_000))
    .action((name: string, version: number | undefined) => {
      const { id } = gameNamed(name, games);
      const schema = viewSchemaOf(id, version);
      const versions = games.flatMap((game) => (game.id === id ? [game.version] : []));
      if (!schema) throw new InputError([], `${id} has no version ${version}; it has ${versions.join(', ')}`);
      console.log(JSON.stringify(schema, null, 2));
    });
}
