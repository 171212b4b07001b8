import type { Seat } from '@foolsgold/rules';
import type { VNode } from 'preact';
import type { GamePage } from '../game-page.ts';
import './portrait.css';

export function Portrait({ page, seat }: { readonly page: GamePage; readonly seat: Seat }): VNode {
  return (
    <span class="portrait-box" aria-hidden="true">
      {page.portrait(seat)}
    </span>
  );
}
