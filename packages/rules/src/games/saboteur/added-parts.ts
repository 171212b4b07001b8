import * as z from 'zod';
import { callable } from '../../mod/fault.ts';
import type { Part } from '../../mod/part.ts';
import { checkPart } from '../../tunnels/added-parts.ts';
import type { ActionCard, Aim, Edition } from './edition.ts';

/** A mod's action card: a built-in one's form, with its words and its picture. It may object with a key of `says`. */
export interface ActionPart<Kind extends Aim = Aim> extends ActionCard<Kind, string>, Part {
  readonly kind: 'action';
}

const partSchema = z.object({
  kind: z.literal('action', 'Saboteur takes only parts of the kind "action"'),
  aim: z.enum(['self', 'seat', 'tool', 'cell']),
  objection: callable,
  play: callable,
});

/** The words of moves and of things, in either edition: one page and one set of bots serve both. */
const RESERVED =
  /^(break|repair)|^(lay|discard|shed|steal|stop|pick|lamp|cart|path|apart|gold|map|rockfall|theft|handsoff|trap|free|swap|inspect|hats|ladder|crystal|bluedoor|greendoor|digger|saboteur|blue|green|boss|profiteer|geologist)$/;

/** Throws an `InputError`. */
export function editionWith(edition: Edition, unchecked: Part): Edition {
  const { name } = unchecked;
  checkPart(unchecked, partSchema, 'Saboteur', edition.actions.has(name) || RESERVED.test(name));
  const part = unchecked as ActionPart;
  return {
    ...edition,
    actions: new Map(edition.actions).set(name, part),
    added: new Map(edition.added).set(name, part),
  };
}
