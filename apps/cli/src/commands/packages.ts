import { Command } from 'commander';
import { TARBALLS, writeTarball } from '../mod/kit.ts';

export function packagesCommand(): Command {
  return new Command('packages')
    .description('write @foolsgold/rules, bots and protocol as npm tarballs, with their types')
    .argument('[dir]', 'a folder, which is made if need be', '.')
    .action(async (dir: string) => {
      for (const tarball of TARBALLS) console.log(await writeTarball(tarball, dir));
    });
}
