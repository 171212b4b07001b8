import { expect } from '@jest/globals';

const TAG = /<(\/?)(\w+)((?: [\w-]+="[^"<>&{}]*")*)(\/?)>/gy;
const ARGUMENTS: Record<string, number> = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7, z: 0 };

/** A browser drops the rest of a path at the first command with the wrong count of numbers, and says nothing. */
function isPathData(d: string): boolean {
  const commands = d.match(/[a-z][^a-z]*/gi) ?? [];
  return (
    /^(M|$)/.test(d) &&
    commands.every((command) => {
      const [count, each] = [command.match(/\d*\.?\d+/g)?.length ?? 0, ARGUMENTS[command[0]!.toLowerCase()]!];
      return each === 0 ? count === 0 : count > 0 && count % each === 0;
    })
  );
}

/** Nothing but balanced tags, sound paths and references that resolve: so no text, and nothing from outside. */
export function expectWellFormed(markup: string, width: number, height: number): void {
  const tags = [...markup.matchAll(TAG)];
  const open: string[] = [];
  const unbalanced = tags.filter(([, closes, name, , empty]) => {
    if (!closes && !empty) open.push(name!);
    return closes && open.pop() !== name;
  });
  const found = (pattern: RegExp): string[] => [...markup.matchAll(pattern)].map((match) => match[1]!);
  const ids = found(/ id="(.*?)"/g);
  expect({
    unread: markup.slice(tags.reduce((length, [tag]) => length + tag.length, 0)).slice(0, 80),
    unbalanced: [...unbalanced, ...open],
    viewBox: found(/viewBox="(.*?)"/g),
    strays: found(/\b(NaN|undefined|Infinity|null|filter|href)\b/g),
    badPaths: found(/ d="(.*?)"/g).filter((d) => !isPathData(d)),
    dangling: found(/url\(#(.*?)\)/g).filter((id) => !ids.includes(id)),
    twice: ids.filter((id, index) => ids.indexOf(id) !== index),
  }).toEqual({
    unread: '',
    unbalanced: [],
    viewBox: [`0 0 ${width} ${height}`],
    strays: [],
    badPaths: [],
    dangling: [],
    twice: [],
  });
}
