import type { VNode } from 'preact';
import { seatsIn } from './seat-numbers.ts';
import { labelOf } from './telling.ts';
import { t } from './words.ts';

interface FactsProps {
  readonly value: unknown;
  readonly names: readonly string[];
}

const isEmpty = (value: unknown): boolean =>
  value === null || value === undefined || (Array.isArray(value) && value.length === 0);

/** The page knows the most usual names of fields in each of its languages. */
function fieldName(key: string): string {
  const known = `field.${key}`;
  return t.has(known) ? t(known) : labelOf(key);
}

/** Seats keep their numbers beside their names, since it is only a guess that they are seats. */
function Field({ name, value, names }: FactsProps & { readonly name: string }): VNode {
  const seats = seatsIn(name, value, names.length);
  if (!seats) return <Facts value={value} names={names} />;
  return (
    <ul class="plain pl-list">
      {seats.map((seat) => (
        <li key={seat}>
          <bdi>{names[seat]}</bdi> <small>#{seat}</small>
        </li>
      ))}
    </ul>
  );
}

/** Any plain data: a list as a row of cards, and an object as its labelled parts. */
export function Facts({ value, names }: FactsProps): VNode {
  if (isEmpty(value)) return <span class="hint">–</span>;
  if (Array.isArray(value)) {
    return (
      <ul class="plain pl-list">
        {value.map((item: unknown, index) => (
          <li key={index}>
            <Facts value={item} names={names} />
          </li>
        ))}
      </ul>
    );
  }
  if (typeof value === 'boolean') return <b>{t(value ? 'yes' : 'no')}</b>;
  if (typeof value !== 'object') return <b>{value as string | number}</b>;
  return (
    <dl class="pl-facts">
      {Object.entries(value as object).map(([key, part]: [string, unknown]) => (
        <div key={key}>
          <dt>{fieldName(key)}</dt>
          <dd>
            <Field name={key} value={part} names={names} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** One seat's items of the lists in `shared` that have one for each seat. */
export function factsAt(shared: unknown, perSeat: readonly string[], seat: number): object | undefined {
  const items = Object.entries(shared as object).flatMap(([key, list]: [string, unknown]): [string, unknown][] =>
    perSeat.includes(key) && Array.isArray(list) ? [[key, list[seat]]] : [],
  );
  return items.length > 0 ? Object.fromEntries(items) : undefined;
}
