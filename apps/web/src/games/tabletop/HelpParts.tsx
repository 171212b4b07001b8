import type { ComponentChildren, VNode } from 'preact';
import type { Catalogue, Values } from '../../shell/words.ts';
import { t as tabletop } from './words.ts';
import './help.css';

const MOST_PARAGRAPHS = 4;

interface TopicProps<Key extends string> {
  readonly t: Catalogue<Key>;
  readonly name: NoInfer<Key>;
  readonly values?: Values;
  readonly children?: ComponentChildren;
}

/** A topic's heading, its numbered paragraphs and its house rule, if it has one. */
export function Topic<Key extends string>({ t, name, values, children }: TopicProps<Key>): VNode {
  const paragraphs = Array.from({ length: MOST_PARAGRAPHS }, (_, index) => `${name}.${index + 1}`);
  const house: string = `${name}.house`;
  return (
    <section class="stack">
      <h3>{t(name)}</h3>
      {children}
      {paragraphs.map((key) => t.has(key) && <p key={key}>{t(key, values)}</p>)}
      {t.has(house) && (
        <p class="tt-house">
          <b>{tabletop('house')}</b> {t(house)}
        </p>
      )}
    </section>
  );
}

export interface Entry {
  readonly picture: VNode;
  readonly name: string;
  readonly text: string;
}

export function Glossary({ entries }: { readonly entries: readonly Entry[] }): VNode {
  return (
    <ul class="tt-glossary plain">
      {entries.map(({ picture, name, text }) => (
        <li key={name}>
          {picture}
          <p>
            <b>{name}</b> {text}
          </p>
        </li>
      ))}
    </ul>
  );
}
