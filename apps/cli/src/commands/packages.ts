import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@foolsgold/rules';
import { Command } from 'commander';
import { TARBALLS } from '../mod/kit.ts';

export function packagesCommand(): Command {
  return new Command('packages')
    .description('write @foolsgold/rules, bots and protocol as npm tarballs, with their types')
    .argument('[dir]', 'a folder, which is made if need be', '.')
    .action(async (dir: string) => {
      for (const tarball of TARBALLS) {
        const [file, data] = [join(dir, tarball.file), await tarball.pack()];
        try {
          mkdirSync(dir, { recursive: true });
          writeFileSync(file, data);
        } catch (error) {
          throw new InputError([], `${file}: it cannot be written (${(error as NodeJS.ErrnoException).code})`);
        }
        console.log(file);
      }
    });
}
