import { canonicalJson } from '../canonical-json.ts';
import type { Game, GameTypes } from '../game.ts';
import { InputError, type Place, type Slip } from '../input-error.ts';
import { byText } from '../list.ts';
import { ADD, ALL, type Edit, editsOf, placesOf, withValue } from './edits.ts';
import { ModError, type ModFault, slipsAgainst } from './fault.ts';
import { asWritten } from './spelling.ts';
import type { Variant } from './types.ts';

type Named = readonly (readonly [string, Variant])[];

interface Made extends Edit {
  readonly mod: string;
}

function demandNone(faults: readonly ModFault[]): void {
  if (faults.length > 0) throw new ModError(faults);
}

function startsWith(place: Place, start: Place): boolean {
  return start.length <= place.length && start.every((key, index) => key === place[index]);
}

/** The game with the mods' parts, and with its own content still. Throws a `ModError`. */
export function withParts<T extends GameTypes>(parent: Game<T>, mods: Named): Game<T> {
  const owners = new Map<string, string>();
  const faults: ModFault[] = [];
  let game = parent;
  for (const [mod, { parts = [] }] of mods) {
    for (const [index, part] of parts.entries()) {
      const owner = owners.get(part.name);
      owners.set(part.name, mod);
      try {
        if (owner === mod) throw new InputError(['name'], `"${part.name}" is added twice`);
        if (owner) throw new InputError(['name'], `clashes with the mod ${owner}, which also adds "${part.name}"`);
        if (!game.withPart) throw new InputError([], `${parent.id} takes no new parts, only changes to its content`);
        game = game.withPart(part);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push({ mod, place: ['parts', index, ...error.place], reason: error.reason });
      }
    }
  }
  demandNone(faults);
  return game;
}

function clashesAmong(edits: readonly Made[]): ModFault[] {
  const first = new Map<string, Made>();
  return edits.flatMap((edit) => {
    const key = JSON.stringify(edit.path);
    const other = first.get(key) ?? edit;
    first.set(key, other);
    const isSame = (): boolean => canonicalJson([other.reading.value]) === canonicalJson([edit.reading.value]);
    if (other === edit || edit.path.at(-1) === ADD || isSame()) return [];
    const reason =
      other.mod === edit.mod ? 'this is given twice' : `clashes with the mod ${other.mod}, which sets this otherwise`;
    return [{ mod: edit.mod, place: edit.source, reason }];
  });
}

/** Traces what the schema objects to back to the difference that caused it, or else to the nearest one. */
function blame(applied: readonly Made[], { place, reason, or = [] }: Slip, anyMod: string): ModFault {
  for (const suspect of [place, ...or]) {
    const inside = applied.findLast(({ path }) => startsWith(path, suspect) && path.length > suspect.length);
    if (inside) return { mod: inside.mod, place: inside.source.slice(0, suspect.length + 1), reason };
    const cause = applied.findLast(({ path }) => startsWith(suspect, path));
    if (cause)
      return {
        mod: cause.mod,
        place: [...cause.source, ...asWritten(cause.reading, suspect.slice(cause.path.length))],
        reason,
      };
  }
  for (let depth = place.length - 1; depth > 0; depth--) {
    const near = applied.findLast(({ path }) => startsWith(path, place.slice(0, depth)));
    if (near) return { mod: near.mod, place: near.source, reason };
  }
  return { mod: applied.at(-1)?.mod ?? anyMod, place: ['content'], reason };
}

function contentWith({ content: { schema, standard } }: Game, mods: Named): unknown {
  const faults: ModFault[] = [];
  const edits = mods.flatMap(([mod, { content }]) => {
    const found = editsOf(schema, standard, content);
    for (const slip of found.slips) faults.push({ ...slip, mod });
    return found.edits.map((edit): Made => ({ ...edit, mod }));
  });
  faults.push(...clashesAmong(edits));

  // The broad before the fine, whichever mod they are from: a card can be added to a deck that another mod replaces.
  const isBroad = ({ path }: Edit): number => Number(path.includes(ALL));
  edits.sort((a, b) => a.path.length - b.path.length || isBroad(b) - isBroad(a));
  let content = standard;
  const applied: Made[] = [];
  for (const edit of edits) {
    const places = placesOf(content, edit.path);
    const other = places.length === 0 && applied.findLast(({ path }) => startsWith(edit.path, path));
    if (other)
      faults.push({
        mod: edit.mod,
        place: edit.source,
        reason: `clashes with the mod ${other.mod}, which removes this`,
      });
    for (const path of places) {
      content = withValue(content, path, edit.reading.value);
      applied.push({ ...edit, path });
    }
  }

  // A key that could not be read is left out, and what follows from that is no fault of its own.
  const isEcho = faults.length > 0 ? (reason: string) => !reason.startsWith('expected ') : () => false;
  for (const slip of slipsAgainst(schema, content)) {
    if (!isEcho(slip.reason)) faults.push(blame(applied, slip, mods.at(-1)?.[0] ?? ''));
  }
  // One line can break every deal, and is still one mistake.
  const keyOf = ({ mod, place, reason }: ModFault): string => JSON.stringify([mod, place, reason.replace(/\d+/g, '')]);
  demandNone([...new Map(faults.toReversed().map((fault) => [keyOf(fault), fault])).values()].reverse());
  return content;
}

/** The game that a parent and its mods, by name, make together. Their order does not matter. Throws a `ModError`. */
export function withMods<T extends GameTypes>(parent: Game<T>, mods: Readonly<Record<string, Variant>>): Game<T> {
  const named = Object.entries(mods).sort(([a], [b]) => byText(a, b));
  const strangers = named.filter(([, mod]) => mod.parent !== parent.id);
  demandNone(
    strangers.map(([mod, other]) => ({
      mod,
      place: ['parent'],
      reason: `it is for ${other.parent}, not ${parent.id}`,
    })),
  );
  const game = withParts(parent, named);
  return { ...game, content: { ...game.content, standard: contentWith(game, named) } };
}
