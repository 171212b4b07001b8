import type { ChatLine, TableInfo } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { nameOf } from '../table/session.ts';
import { t } from './words.ts';
import './manners.css';

interface SpeakerProps {
  readonly table: TableInfo;
  readonly line: ChatLine;
  /** A short cut for a finger or a mouse. The chat's own button leads to the same place. */
  readonly onPoint?: (() => void) | undefined;
}

/** Who said a chat line. A spectator's mark stands before the name, so that no name can pass for it or hide it. */
export function Speaker({ table, line, onPoint }: SpeakerProps): VNode {
  return (
    <>
      {line.watching && (
        <>
          <span class="spectator-mark">{t('spectator')}</span>{' '}
        </>
      )}
      <span class={onPoint ? 'speaker pointable' : 'speaker'} onClick={onPoint}>
        <bdi>{nameOf(table, line.by) ?? line.name}</bdi>
      </span>
    </>
  );
}
