import { type Data, isData, objectOf } from './data.ts';

// Most of an event's JSON is its type and the names of its fields. So the public side lists the forms that a match's
// public events have had, and an event of a listed form is sent as its number and its values.

/** A type, and then the names of the other fields. */
export type Form = readonly string[];

const MOST_FORMS = 100;
/** In place of a form's number, for an event that is an array itself. */
const AS_IS = -1;

function isTyped(event: unknown): event is Data & { readonly type: string } {
  return isData(event) && typeof event.type === 'string';
}

function formOf(event: Data & { readonly type: string }): string[] {
  const form = [event.type];
  for (const field of Object.keys(event)) if (field !== 'type' && event[field] !== undefined) form.push(field);
  return form;
}

/** The forms of one match. */
export class EventPacker {
  #forms: readonly Form[] = [];
  readonly #numbersByType = new Map<string | undefined, readonly number[]>();

  get forms(): readonly Form[] {
    return this.#forms;
  }

  /** For events that everyone is told. New forms are listed. */
  packPublic(events: readonly unknown[]): string {
    return JSON.stringify(events.map((event) => this.#pack(event, true)));
  }

  /** An event of a new form goes whole, since the list would tell the others of it. */
  packPrivate(events: readonly unknown[]): string {
    return JSON.stringify(events.map((event) => this.#pack(event, false)));
  }

  #pack(event: unknown, mayList: boolean): unknown {
    if (!isTyped(event)) return Array.isArray(event) ? [AS_IS, event] : event;
    const form = formOf(event);
    const number = this.#find(form) ?? (mayList ? this.#list(form) : undefined);
    return number === undefined ? event : form.map((field, index) => (index === 0 ? number : event[field]));
  }

  #find(form: Form): number | undefined {
    return this.#numbersByType.get(form[0])?.find((number) => {
      const listed = this.#forms[number];
      return listed?.length === form.length && listed.every((field, index) => field === form[index]);
    });
  }

  #list(form: Form): number | undefined {
    const number = this.#forms.length;
    if (number >= MOST_FORMS) return undefined;
    // Copies, which have no room to grow.
    this.#forms = this.#forms.concat([form.slice()]);
    this.#numbersByType.set(form[0], (this.#numbersByType.get(form[0]) ?? []).concat(number));
    return number;
  }
}

export function unpackEvents(forms: readonly Form[], text: string): unknown[] {
  return (JSON.parse(text) as unknown[]).map((packed) => {
    if (!Array.isArray(packed)) return packed;
    const form = forms[packed[0] as number];
    if (!form) return packed[1] as unknown;
    packed[0] = form[0];
    return objectOf(['type', ...form.slice(1)], packed);
  });
}
