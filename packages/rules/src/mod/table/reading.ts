import * as z from 'zod';
import { isPlainObject } from '../../canonical-json.ts';
import type { Claim, View } from '../../game.ts';
import { InputError, makePlace } from '../../input-error.ts';
import { seatsFrom } from '../../seat.ts';
import { quoted, slipsAgainst } from '../fault.ts';
import { pictureSchema } from '../picture.ts';
import { gapsIn } from './definition.ts';
import type { Gesture, Label, Layout, Sight, TableKit } from './kit.ts';

/** What still fits on a phone. */
const MOST = { tokens: 4, seatSteps: 8, tracks: 3, steps: 12, rows: 3, cards: 12, hand: 20, text: 300 };

/** A kit's functions for one size of table. Each throws an `InputError` that names the place of a mistake. */
export interface TableReader {
  layout(sight: Sight): Layout;
  /** `layout` is what that viewer has before them. */
  gesture(move: unknown, view: View, layout: Layout): Gesture;
  tell(event: unknown): Label | undefined;
  claim(claim: Claim): Label | undefined;
}

/** The form is chosen by the value, so that a mistake is named in the form that was meant. */
function either(formOf: (value: unknown) => z.ZodType): z.ZodType {
  return z.any().check((context) => {
    for (const { place, reason } of slipsAgainst(formOf(context.value), context.value))
      context.issues.push({ code: 'custom', input: context.value, path: [...place], message: reason });
  });
}

function keyAmong(known: object, what: string): z.ZodType<string> {
  return z.string().refine((key) => Object.hasOwn(known, key), {
    error: ({ input }) => `${quoted(input)} is not among the table's ${what}`,
  });
}

function labelSchema({ words }: TableKit, seat: z.ZodType): z.ZodType {
  const word = keyAmong(words, 'words');
  const [number, names, text] = [z.number(), z.array(seat), z.strictObject({ text: z.string().max(MOST.text) })];
  const filling = either((value) => {
    if (typeof value === 'string') return word;
    return Array.isArray(value) ? names : isPlainObject(value) ? text : number;
  });
  const filled = z.tuple([word, z.record(z.string(), filling)]);
  return either((value) => (Array.isArray(value) ? filled : word)).check((context) => {
    if (context.issues.length > 0) return;
    const label = context.value as Label;
    const [key, fillings] = typeof label === 'string' ? [label, {}] : label;
    const gap = gapsIn(words[key] ?? '').find((each) => !Object.hasOwn(fillings, each));
    if (gap) context.issues.push({ code: 'custom', input: label, message: `nothing fills {${gap}} in "${key}"` });
  });
}

function layoutSchema(kit: TableKit, label: z.ZodType, seats: number): z.ZodType {
  const piece = keyAmong(kit.pieces, 'pieces');
  const marked = z.strictObject({ piece, count: z.int().optional(), spot: z.string().optional() });
  const placed = either((value) => (isPlainObject(value) ? marked : piece));
  const steps = (most: number): z.ZodType => z.array(placed.nullable()).max(most);
  const seat = z.strictObject({ role: piece.nullable(), tokens: steps(MOST.tokens), steps: steps(MOST.seatSteps) });
  const track = z.strictObject({ title: label, steps: steps(MOST.steps), at: z.int().optional() });
  return z
    .strictObject({
      seats: z.array(seat.partial()).length(seats, `expected one for each of the ${seats} seats`),
      tracks: z.array(track).max(MOST.tracks),
      rows: z.array(z.strictObject({ title: label, cards: steps(MOST.cards) })).max(MOST.rows),
      hand: z.array(piece).max(MOST.hand),
      prompt: label,
      result: label.nullable(),
      backdrop: pictureSchema(),
    })
    .partial();
}

function checked<Value>(name: string, schema: z.ZodType, value: Value): Value {
  const [slip] = slipsAgainst(schema, value);
  if (slip) throw new InputError([], `${makePlace(['table', name, ...slip.place])}: ${slip.reason}`);
  return value;
}

/** Each thing can be tapped only once, and only if it is there. */
function demandWithinReach(key: keyof Gesture, wanted: readonly unknown[], there: readonly unknown[], where: string) {
  const left = [...there];
  for (const each of wanted) {
    const index = left.indexOf(each);
    const fault = there.includes(each) ? `is named more often than it is ${where}` : `is not ${where}`;
    if (index < 0) throw new InputError([], `table.gesture.${key}: ${quoted(each)} ${fault}`);
    left.splice(index, 1);
  }
}

function spotsOf({ rows = [] }: Layout): string[] {
  return rows.flatMap(({ cards }) => cards.flatMap((card) => (typeof card === 'object' ? (card?.spot ?? []) : [])));
}

export function tableReader(kit: TableKit, seats: number): TableReader {
  const everySeat = seatsFrom(0, seats);
  const seat = z.number().refine((each) => everySeat.includes(each), {
    error: ({ input }) => `there is no seat ${quoted(input)} at a table of ${seats}`,
  });
  const label = labelSchema(kit, seat);
  const sentence = label.optional();
  const layout = layoutSchema(kit, label, seats);
  const keys = z.array(z.string()).optional();
  const gesture = z.strictObject({
    seats: z.array(seat).optional(),
    cards: keys,
    spots: keys,
    button: label,
    preview: sentence,
  });
  return {
    layout: (sight) => checked('layout', layout, kit.layout(sight)),
    gesture(move, view, before) {
      const made = checked('gesture', gesture, kit.gesture(move, view));
      demandWithinReach('seats', made.seats ?? [], everySeat, 'at the table');
      demandWithinReach('cards', made.cards ?? [], before.hand ?? [], 'in the hand');
      demandWithinReach('spots', made.spots ?? [], spotsOf(before), 'in a row');
      return made;
    },
    tell: (event) => checked('tell', sentence, kit.tell?.(event)),
    claim: (claim) => checked('claim', sentence, kit.claim?.(claim)),
  };
}
