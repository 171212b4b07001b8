// A failure here names what a program written against a release would trip over. Mend the code, never the report.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Project, Type } from 'typescript/sync';
import { scratchFolder } from '../../apps/server/src/test/stage.ts';
import { Comparison } from './api/compare.ts';
import { ambientModules, SOURCES, withProgram } from './api/program.ts';
import { frozen, RELEASES } from './releases.ts';

/** A game's state, views and options come from the game. A card, which has functions, may come from a mod. */
function isMadeByGame({ checker }: Project, type: Type): boolean {
  const fields = type.getProperties();
  const isCode = (each: Type) => each.getNonNullableType().getCallSignatures().length > 0;
  return (
    fields.some(({ declarations }) => /\/rules\/src\/(games|tunnels)\//.test(declarations[0]?.path ?? '')) &&
    !checker.getTypeOfSymbol(fields).some(isCode)
  );
}

function breaksAgainst(release: string, report: string, isWanted = (_entry: string) => true): string[] {
  return withProgram([report], (project) => {
    const comparison = new Comparison(project.checker, (type) => isMadeByGame(project, type));
    const entries = [...ambientModules(project)].filter(([name]) => name.startsWith(`${release}:@`) && isWanted(name));
    expect(entries).not.toEqual([]);
    const breaks = entries.flatMap(([name, old]) => {
      const entry = name.slice(release.length + 1);
      const source = SOURCES.get(entry);
      return source
        ? comparison.modules(old, project.checker.getSymbolOfSourceFile(source)!, entry)
        : `${entry} is gone`;
    });
    return [...new Set(breaks)];
  });
}

test.each(RELEASES)('every export of %s is still there, and takes and gives what it did', (release) => {
  expect(breaksAgainst(release, frozen(release, 'api.d.ts'))).toEqual([]);
});

test('a report that promises more than the code keeps is told entry by entry', () => {
  const report = join(scratchFolder(), 'api.d.ts');
  const promised = readFileSync(frozen('0.1.0', 'api.d.ts'), 'utf8')
    .replace('export function parseCode(text: string)', 'export function parseCode(text: string | number)')
    .replace('readonly standIn: boolean;', '$& readonly avatar?: string;')
    .replace('readonly offline:', "readonly 'no-luck': string; $&");
  writeFileSync(report, `${promised}declare module '0.1.0:@foolsgold/protocol/old' {}`);
  expect(breaksAgainst('0.1.0', report, (entry) => /protocol(\/old)?$/.test(entry))).toEqual(
    expect.arrayContaining([
      '@foolsgold/protocol parseCode(text) has lost number',
      '@foolsgold/protocol FAILURES.no-luck is gone',
      expect.stringMatching(/^@foolsgold\/protocol \S+\.avatar is gone$/),
      '@foolsgold/protocol/old is gone',
    ]),
  );
});

/** What was released, what it became, and the break, if it is one. */
const CHANGES = [
  ['const a: 1; const b: 2', 'const a: 1', 'b is gone'],
  ['const a: 1', 'const a: 2', 'a was 1, and is 2'],
  ['class A {}', 'class B {} export type { B as A }', 'A is now only a type'],
  ['class A { run(): void }', 'class A {}', 'A.prototype.run is gone'],
  ['class A { constructor(a: string) }', 'class A { constructor(a: number) }', 'A(a) was string, and is number'],
  ['function f(a: string): void', 'function f(a: string, b: 1): void', 'f() needs 2 arguments, not 1'],
  ['function f(a?: string): void', 'function f(a: string): void', 'f() needs 1 arguments, not 0'],
  ['function f(a: string, b?: 1): void', 'function f(a: string): void', 'f(b) is gone'],
  ['function f(a: string): void', "function f(a: 'x'): void", 'f(a) was string, and is "x"'],
  ['function f(a: readonly 1[]): void', 'function f(a: 1[]): void', 'f(a) was readonly 1[], and is 1[]'],
  ['function f(): string', 'function f(): string | null', 'f() may now be null'],
  ['function f(): Promise<string[]>', 'function f(): Promise<number[]>', 'f()[] was string, and is number'],
  ['function f(): string', 'function f(): Promise<string>', 'f() was string, and is Promise<string>'],
  ['function f(a: { x?: 1 }): void', 'function f(a: { x: 1 }): void', 'f(a).x is now required'],
  ['function f(a: { x: 1 }): void', 'function f(a: { x: 1; y: 1 }): void', 'f(a).y is new, and required'],
  ['function f(g: (a: 1) => void): void', 'function f(g: (a?: 1) => void): void', 'f(g)() may get 0 arguments, not 1'],
  ['interface A { x: 1; y?: 1 }', 'interface A { x: 1 }', 'A.y is gone'],
  ['interface A { x: 1 }', 'interface A { x?: 1 }', 'A.x is now optional'],
  ['type A = Record<string, string>', 'type A = Record<string, number>', 'A[] was string, and is number'],
  ['type A = [1, 2]', 'type A = [1]', 'A had 2 items, and has 1'],
  ["type A = 'x' | 'y' | 'z'", "type A = 'x' | 'y'", 'A has lost "z"'],
  ["type A = { type: 'x' } | { type: 'y' }", "type A = { type: 'x' } | { type: 'z' }", 'A has lost "y"'],
  ["type A = { type: 'x'; n: 1 } | { type: 'y' }", "type A = { type: 'x' } | { type: 'y' }", 'A["x"].n is gone'],
  [
    "type A<T extends { s: 1; m: 2 }> = T['s']",
    "type A<T extends { s: 1; m: 2 }> = T['m']",
    'A was T["s"], and is T["m"]',
  ],

  ['const a: 1', 'const a: 1; const b: 2'],
  ["const a: 'Type a name.'", "const a: 'Give a name.'"],
  ['function f(a: string): void', 'function f(text: string | number, b?: 1): string'],
  ['function f(a: { x: 1 }): { x: 1 }', 'function f(a: { x?: 1; y?: 1 }): { x: 1; y: 1 }'],
  ['function f(g: (a: 1) => void): void', 'function f(g: (a: 1, b: 2) => void): void'],
  ["type A = 'x' | 'y'", "type A = 'x' | 'y' | 'z'"],
  ["type A = { type: 'x' } | { type: 'y' }", "type A = { type: 'x' } | { type: 'y' | 'w' } | { type: 'z' }"],
  ['interface A { next?: A }', 'interface B { next?: B } type A = B'],
];

test('each kind of break is found, and no addition is taken for one', () => {
  const file = join(scratchFolder(), 'changes.d.ts');
  const declare = (name: string, body: string) =>
    `declare module '${name}' { ${body.includes('export') ? `${body}; export {}` : body} }\n`;
  writeFileSync(file, CHANGES.map(([old, now], row) => declare(`old${row}`, old) + declare(`now${row}`, now)).join(''));
  const found = withProgram([file], (project) => {
    const modules = ambientModules(project);
    return CHANGES.map(([old, now], row) => {
      const breaks = new Comparison(project.checker, () => false).modules(
        modules.get(`old${row}`)!,
        modules.get(`now${row}`)!,
        '',
      );
      return [old, now, ...new Set(breaks.map((text) => text.trim()))];
    });
  });
  expect(found).toEqual(CHANGES);
});
