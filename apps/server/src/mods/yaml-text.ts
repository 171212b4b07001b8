import { InputError, type Place } from '@foolsgold/rules';
import { Document, isAlias, isMap, isNode, isScalar, isSeq, Lexer, parseAllDocuments, Parser, visit } from 'yaml';
import { MOST_DEPTH, type Parsed, TextError, unfenced } from './text-file.ts';

/** Aliases can make a small file stand for a huge one, so values are counted as they are made. */
const MOST_VALUES = 50_000;
const MOST_ALIASES = 100;

/** The parser goes token by token, but what builds on it recurses and is slow, so this comes first. */
function checkSize(text: string): void {
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    if (parser.stack.length > MOST_DEPTH + 2)
      throw new TextError(text, parser.offset, `nested more than ${MOST_DEPTH} deep`);
    if (++tokens > MOST_VALUES * 4) throw new TextError(text, parser.offset, 'the file has too many values');
  }
}

function onlyDocument(text: string): Document.Parsed {
  const all = parseAllDocuments(text, { uniqueKeys: false, prettyErrors: false, schema: 'core' });
  const [error] = all.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  if (error) {
    const isColon = error.code === 'BLOCK_AS_IMPLICIT_KEY';
    const hint = isColon ? '; text with a colon needs quotes, and keys of one level the same indent' : '';
    throw new TextError(text, error.pos[0], `not YAML: ${error.message}${hint}`);
  }
  const [document, second] = all.filter(({ contents }) => contents && !(isScalar(contents) && contents.source === ''));
  if (!document) throw new InputError([], 'the file is empty');
  if (second) throw new TextError(text, second.range[0], 'a file holds one mod, and here a second begins');
  return document;
}

/** Throws an `InputError`. */
export function parseYaml(saved: string): Parsed {
  // Old Macs end lines with a bare CR, and text copied from a web page is indented with no-break spaces.
  const text = unfenced(saved)
    .replace(/\r(?!\n)/g, '\n')
    .replace(/^[ \u00a0]+|(?<=[:-])\u00a0/gm, (gap) => ' '.repeat(gap.length));
  checkSize(text);
  const document = onlyDocument(text);
  const offsets = new Map<string, number>();
  let aliases = 0;

  function valueOf(node: unknown, place: Place, offset: number): unknown {
    const fail = (what: string, at = offset): never => {
      throw new TextError(text, at, what);
    };
    const startOf = (part: unknown): number => (isNode(part) && part.range ? part.range[0] : offset);
    offsets.set(JSON.stringify(place), offset);
    if (offsets.size > MOST_VALUES) fail('the file has too many values');
    if (place.length > MOST_DEPTH) fail(`nested more than ${MOST_DEPTH} deep`);
    if (isAlias(node)) {
      if (++aliases > MOST_ALIASES) fail(`a file uses at most ${MOST_ALIASES} aliases`);
      return valueOf(node.resolve(document) ?? fail(`nothing above is named &${node.source}`), place, offset);
    }
    if (isSeq(node)) return node.items.map((item, index) => valueOf(item, [...place, index], startOf(item)));
    if (isMap(node)) {
      const entries = new Map<string, unknown>();
      for (const { key, value } of node.items) {
        const name = isScalar(key) ? (key.source ?? '') : fail('a key is a word, not a list', startOf(key));
        if (entries.has(name)) fail(`${JSON.stringify(name)} is given twice`, startOf(key));
        entries.set(name, valueOf(value, [...place, name], startOf(key)));
      }
      return Object.fromEntries(entries);
    }
    // A value that was forgotten would otherwise count as null, and remove something in silence.
    const isBlank = !isScalar(node) || (node.value === null && node.source === '');
    return isBlank ? fail(`${JSON.stringify(place.at(-1))} has no value after a colon and a space`) : node.value;
  }

  const value = valueOf(document.contents, [], document.contents?.range[0] ?? 0);
  const offsetOf = (place: Place): number => offsets.get(JSON.stringify(place)) ?? offsetOf(place.slice(0, -1));
  return { value, offsetOf };
}

/** As a person would write it: a list of words or numbers on one line, and no aliases. */
export function makeYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, { Seq: (_, list) => void (list.flow = list.items.every(isScalar)) });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}
