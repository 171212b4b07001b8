import type { VNode } from 'preact';
import { allGames } from '../listings.ts';
import { Sheet } from '../Sheet.tsx';
import { t } from './later-words.ts';
import { t as frontWords } from './words.ts';

export function Credits({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Sheet title={frontWords('credits')} onClose={onClose}>
      <div class="stack">
        {allGames().map((listing) => listing.credit() && <p key={listing.id}>{listing.credit()}</p>)}
        <p>{t('credit-own')}</p>
        <p>{t('credit-fonts')}</p>
        <p>{t('credit-languages')}</p>
        <p>{t('credit-privacy')}</p>
        <a class="button" href="./licences.txt" target="_blank">
          {t('licences')}
        </a>
      </div>
    </Sheet>
  );
}
