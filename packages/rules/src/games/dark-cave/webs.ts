import { omit } from '../../list.ts';
import type { Seat } from '../../seat.ts';
import type { Border } from '../../tunnels/index.ts';
import type { Play } from './parts.ts';

/** Lowers a web by one, or brings it down with the rock. */
export function weakenWeb(play: Play, border: Border, how: 'aged' | 'cut' | 'fell', seat: Seat): void {
  const { webs } = play.board;
  const web = webs[border];
  if (!web) return;
  const strength = how === 'fell' ? 0 : web.strength - 1;
  play.changeBoard({ webs: strength > 0 ? { ...webs, [border]: { ...web, strength } } : omit(webs, border) });
  play.tell({ type: 'web', how, seat, border, strength });
}
