import type { Seat } from '@foolsgold/rules';
import { t as frameWords } from '../../shell/frame/words.ts';
import type { Player, Scene } from '../../shell/game-page.ts';
import { said } from '../../stage/explaining.ts';
import { t } from './words.ts';

export function nameOf({ players }: Pick<Scene, 'players'>, seat: Seat): string {
  return players[seat]?.name ?? String(seat);
}

/** What a seat is called on the board and in the score: the viewer's own is "You", as they may have given no name. */
export function labelOf(scene: Pick<Scene, 'players' | 'seat' | 'open'>, seat: Seat): string {
  return seat === scene.seat && !scene.open ? frameWords('you') : nameOf(scene, seat);
}

/** Who sits in a seat, and what the viewer has noted of them. */
export function playerLines({ away, standIn, bot, program, mark }: Player): string[] {
  return said([
    away && t('seat.away'),
    standIn && t('seat.stand-in'),
    bot && t('seat.bot'),
    program && t('seat.program'),
    mark && t('mark.made', { mark: t(`mark.${mark}`) }),
  ]);
}
