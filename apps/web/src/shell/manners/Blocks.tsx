import type { Block } from '@foolsgold/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolate } from '../bidi.ts';
import { useFetched } from '../fetched.ts';
import { formatDay } from '../moment.ts';
import type { AccountProps } from '../player/account.ts';
import { askServer } from '../player/ask.ts';
import { Key } from '../player/settings/Key.tsx';
import { Section } from '../player/settings/Section.tsx';
import { t } from './words.ts';

/** On the page of a player who has blocked someone. It stays once it is emptied, to keep the focus. */
export function Blocks({ me }: AccountProps): VNode | null {
  const fetched = useFetched(me.id, () => askServer<{ blocks: Block[] }>('GET', 'me/blocks'));
  const [undone, setUndone] = useState<readonly string[]>([]);
  if (fetched.state !== 'done' || fetched.value.blocks.length === 0) return null;
  const blocks = fetched.value.blocks.filter(({ id }) => !undone.includes(id));
  async function unblock(id: string): Promise<void> {
    await askServer('DELETE', `me/blocks/${id}`);
    setUndone((earlier) => [...earlier, id]);
  }
  return (
    <Section icon="eye-off" title={t('blocks')} about={t(blocks.length > 0 ? 'blocks-about' : 'blocks-none')}>
      <ul class="plain">
        {blocks.map(({ id, name, createdAt }) => (
          <Key
            key={id}
            icon="person"
            name={isolate(name)}
            detail={t('blocked-on', { day: formatDay(createdAt) })}
            ending={{
              action: t('unblock'),
              title: t('unblock-title', { name: isolate(name) }),
              text: t('unblock-why'),
            }}
            onEnd={() => unblock(id)}
          />
        ))}
      </ul>
    </Section>
  );
}
