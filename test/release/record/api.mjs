import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { entryPoints, PACKAGES } from '../api/entry-points.mjs';

const IMPORT = /(from |import\()(['"])((?:\.|@foolsgold\/)[^'"]*)\2/g;

/**
 * A checkout's API report: the declarations that its entry points reach, as one file of ambient modules. Entry points
 * are named `VERSION:@foolsgold/rules/mod` and files `VERSION:rules/mod/index`, so that both can stand beside today's.
 */
export function apiReport(checkout, version) {
  const entries = entryPoints(checkout).map(({ name, folder, built }) => ({
    name,
    file: `${folder}/${built.replace(/^\.\/dist\/|\.js$/g, '')}`,
  }));
  const files = new Set(entries.map(({ file }) => file));
  const modules = entries.map(({ name, file }) => [name, `export * from '${version}:${file}';`]);
  for (const file of files) {
    const folder = PACKAGES.find((name) => file.startsWith(`${name}/`));
    const text = readFileSync(join(checkout, 'packages', folder, 'dist', `${file.slice(folder.length)}.d.ts`), 'utf8');
    const body = text.replace(/^(export )?declare /gm, '$1').replace(IMPORT, (_, before, _quote, path) => {
      if (!path.startsWith('.')) return `${before}'${version}:${path}'`;
      const target = posix.join(posix.dirname(file), path).replace(/\.[jt]s$/, '');
      files.add(target);
      return `${before}'${version}:${target}'`;
    });
    modules.push([file, body.trim()]);
  }
  return modules
    .map(([name, body]) => `declare module '${version}:${name}' {\n${body.replace(/^/gm, '    ')}\n}\n`)
    .join('\n');
}
