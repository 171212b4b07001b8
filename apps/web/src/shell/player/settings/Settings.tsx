import type { VNode } from 'preact';
import type { AccountProps } from '../account.ts';
import { Data } from './Data.tsx';
import { Devices } from './Devices.tsx';
import { Passkeys } from './Passkeys.tsx';
import { Recovery } from './Recovery.tsx';

export function Settings(account: AccountProps): VNode {
  return (
    <div class="player-settings">
      <Devices {...account} />
      <Passkeys {...account} />
      <Recovery {...account} />
      <Data {...account} />
    </div>
  );
}
