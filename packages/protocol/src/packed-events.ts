import { type Data, isData, objectOf } from './data.ts';
import type { Tail } from './wire.ts';

// Most of an event's JSON is its type and the names of its fields. So the first event of each form is sent whole, both
// ends number the form, and a later one is sent as that number and its values. The numbers belong to one socket, so
// they tell nothing of what others are sent.

interface Form {
  readonly type: string;
  /** All but `type`. */
  readonly fields: readonly string[];
}

const MOST_FORMS = 100;
/** In place of a form's number, for an event that is an array itself. */
const AS_IS = -1;

function isTyped(event: unknown): event is Data & { readonly type: string } {
  return isData(event) && typeof event.type === 'string';
}

function fieldsOf(event: Data): string[] {
  return Object.keys(event).filter((field) => field !== 'type' && event[field] !== undefined);
}

function learn(forms: Form[], event: unknown): void {
  if (isTyped(event) && forms.length < MOST_FORMS) forms.push({ type: event.type, fields: fieldsOf(event) });
}

/** The server's end of one socket. */
export class EventPacker {
  readonly #forms: Form[] = [];

  pack({ from, items }: Tail<unknown>): string {
    return JSON.stringify([from, ...items.map((event) => this.#packOne(event))]);
  }

  #packOne(event: unknown): unknown {
    if (!isTyped(event)) return Array.isArray(event) ? [AS_IS, event] : event;
    const { type } = event;
    const own = fieldsOf(event);
    const number = this.#forms.findIndex(
      ({ type: known, fields }) =>
        known === type && fields.length === own.length && fields.every((field, index) => field === own[index]),
    );
    if (number >= 0) return [number, ...own.map((field) => event[field])];
    learn(this.#forms, event);
    return event;
  }
}

/** The client's end. It must be given all that the packer made, in order. */
export class EventUnpacker {
  readonly #forms: Form[] = [];

  unpack(text: string): Tail<unknown> {
    const [from, ...packed] = JSON.parse(text) as [number, ...unknown[]];
    return { from, items: packed.map((event) => this.#unpackOne(event)) };
  }

  #unpackOne(packed: unknown): unknown {
    if (!Array.isArray(packed)) {
      learn(this.#forms, packed);
      return packed;
    }
    const [number, ...values] = packed as [number, ...unknown[]];
    const form = this.#forms[number];
    if (!form) return values[0];
    return objectOf(['type', ...form.fields], [form.type, ...values]);
  }
}
