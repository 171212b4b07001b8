import type { AdminPage } from '@foolsgold/protocol/admin';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeError } from '../shell/failure.ts';
import { t as pageWords } from '../shell/page-words.ts';
import { askServer } from '../shell/player/ask.ts';
import { Problem } from '../shell/Problem.tsx';
import { useAsked } from './ask.ts';
import { t } from './words.ts';

const TYPING_MS = 250;
const LONGEST_SEARCH = 100;

type Query = Readonly<Record<string, string>>;

interface ListProps<Item> {
  /** Under `api/admin/`. */
  readonly path: string;
  readonly query?: Query;
  readonly none: string;
  readonly look?: 'cards' | 'rows';
  readonly children: (item: Item) => VNode;
}

async function fetchPages<Item>(path: string, query: Query, count: number): Promise<AdminPage<Item>> {
  const items: Item[] = [];
  let next: string | null = '';
  for (let fetched = 0; fetched < count && next !== null; fetched++) {
    const given = Object.entries({ ...query, after: next }).filter(([, value]) => value !== '');
    const page: AdminPage<Item> = await askServer('GET', `admin/${path}?${new URLSearchParams(given).toString()}`);
    items.push(...page.items);
    next = page.next;
  }
  return { items, next };
}

/** A list that comes in pages. After an act it is fetched again as far as it had been read. */
export function List<Item>({ path, query = {}, none, look = 'rows', children }: ListProps<Item>): VNode {
  const key = JSON.stringify(query);
  const [read, setRead] = useState({ key, pages: 1 });
  const pages = read.key === key ? read.pages : 1;
  const { value, error } = useAsked(`${key} ${pages}`, () => fetchPages<Item>(path, query, pages));
  const isEmpty = value?.items.length === 0;
  return (
    <div class="stack">
      <Problem text={error ? describeError(error) : ''} />
      <p class="admin-none" role="status" hidden={!isEmpty && Boolean(value ?? error)}>
        {isEmpty ? none : pageWords('loading')}
      </p>
      {value && !isEmpty && <ul class={`plain admin-${look}`}>{value.items.map(children)}</ul>}
      {value?.next && (
        <button type="button" class="button" onClick={() => setRead({ key, pages: pages + 1 })}>
          {t('more')}
        </button>
      )}
    </div>
  );
}

/** Tells of what is typed once the typing pauses. */
export function Search({
  label,
  onSearch,
}: {
  readonly label: string;
  readonly onSearch: (text: string) => void;
}): VNode {
  const [text, setText] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => onSearch(text.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <label class="labelled">
      {label}
      <input
        class="field"
        type="search"
        value={text}
        maxLength={LONGEST_SEARCH}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </label>
  );
}
