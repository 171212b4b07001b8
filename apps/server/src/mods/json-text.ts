import { InputError, type Place } from '@foolsgold/rules';
import {
  createScanner,
  findNodeAtLocation,
  type Node,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { MOST_DEPTH, type Parsed, TextError, unfenced } from './text-file.ts';

const MOST_QUOTED = 40;

/** Finds what a parser would choke on or pass over in silence: endless nesting, and a key given twice. */
function checkStructure(text: string): void {
  const scanner = createScanner(text, true);
  const open: Set<string>[] = [];
  let key = { name: '', offset: 0 };
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const first = text.charAt(offset);
    if (first === '"') key = { name: scanner.getTokenValue(), offset };
    else if (first === '{' || first === '[') open.push(new Set());
    else if (first === '}' || first === ']') open.pop();
    else if (first === ':') {
      const keys = open.at(-1);
      if (key.name === '__proto__') throw new TextError(text, key.offset, '"__proto__" cannot be a key');
      if (keys?.has(key.name)) throw new TextError(text, key.offset, `${JSON.stringify(key.name)} is given twice`);
      keys?.add(key.name);
    }
    if (open.length > MOST_DEPTH) throw new TextError(text, offset, `nested more than ${MOST_DEPTH} deep`);
  }
}

function offsetIn(tree: Node | undefined, place: Place): number {
  const node = tree && findNodeAtLocation(tree, place as (string | number)[]);
  if (node) return (node.parent?.type === 'property' ? node.parent : node).offset;
  return place.length === 0 ? 0 : offsetIn(tree, place.slice(0, -1));
}

function causeOf(text: string, { error, offset, length }: ParseError): string {
  const code = printParseErrorCode(error);
  if (code !== 'InvalidSymbol') return code.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  const symbol = text.slice(offset, offset + Math.min(length, MOST_QUOTED));
  return `${symbol} is no number, and text needs straight double quotes`;
}

/** Comments and trailing commas are allowed. Throws an `InputError`. */
export function parseJson(saved: string): Parsed {
  const text = unfenced(saved);
  if (text.trim() === '') throw new InputError([], 'the file is empty');
  checkStructure(text);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  let tree: Node | undefined;
  if (!error) return { value, offsetOf: (place) => offsetIn((tree ??= parseTree(text)), place) };
  throw new TextError(text, error.offset, `not JSON: ${causeOf(text, error)}`);
}
