import type { VNode } from 'preact';
import { Blocks } from '../../manners/Blocks.tsx';
import { Notifications } from '../../notify/Notifications.tsx';
import { t as notifyWords } from '../../notify/words.ts';
import type { AccountProps } from '../account.ts';
import { Data } from './Data.tsx';
import { Devices } from './Devices.tsx';
import { Passkeys } from './Passkeys.tsx';
import { Recovery } from './Recovery.tsx';
import { Section } from './Section.tsx';

export function Settings(account: AccountProps): VNode {
  return (
    <div class="player-settings">
      <Section icon="bell" title={notifyWords('title')} about={notifyWords('about')}>
        <Notifications />
      </Section>
      <Devices {...account} />
      <Passkeys {...account} />
      <Recovery {...account} />
      <Blocks {...account} />
      <Data {...account} />
    </div>
  );
}
