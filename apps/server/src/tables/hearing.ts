// Which chat lines someone is sent. Whatever carries chat asks here.
import type { ChatLine } from '@foolsgold/protocol';
import { isScreen, personOf, type TableState } from './state.ts';
import type { StoredLine } from './stored-chat.ts';

/** A person, and those at the table whom their player has blocked. */
export interface Listener {
  readonly id: number;
  readonly blocked: readonly number[];
}

/** What one person does not hear. */
export interface Hearing {
  /** The match whose spectators they must not hear. */
  readonly keptFrom: string | undefined;
  readonly silenced: readonly number[];
}

/** The id of the match in play. */
export function matchInPlay({ live }: TableState): string | undefined {
  return live && !live.result ? live.id : undefined;
}

/** A big screen stands among the players, and so hears no more than they do. */
export function hearingOf(state: TableState, { id, blocked }: Listener): Hearing {
  const { record } = state;
  const isSpectator = record.watchers.some((watcher) => watcher.id === id && !isScreen(watcher));
  return {
    keptFrom: isSpectator ? undefined : matchInPlay(state),
    silenced: [...(personOf(record, id)?.muted ?? []), ...blocked],
  };
}

export function hears({ keptFrom, silenced }: Hearing, { by, heldFor }: StoredLine): boolean {
  return (heldFor === undefined || heldFor !== keptFrom) && !silenced.includes(by);
}

export function shownLine({ id, by, name, text, watching }: StoredLine): ChatLine {
  return { id, by, name, text, watching };
}
