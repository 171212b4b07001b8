import type { VNode } from 'preact';
import { labelOf } from './telling.ts';
import { t } from './words.ts';

const isEmpty = (value: unknown): boolean =>
  value === null || value === undefined || (Array.isArray(value) && value.length === 0);

/** Any plain data: a list as a row of cards, and an object as its labelled parts. */
export function Facts({ value }: { readonly value: unknown }): VNode {
  if (isEmpty(value)) return <span class="hint">–</span>;
  if (Array.isArray(value)) {
    return (
      <ul class="plain pl-list">
        {value.map((item: unknown, index) => (
          <li key={index}>
            <Facts value={item} />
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
          <dt>{labelOf(key)}</dt>
          <dd>
            <Facts value={part} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
