import type { Seat } from '@foolsgold/rules';
import type { Player, Scene } from '../../shell/game-page.ts';
import { said } from '../../stage/explaining.ts';
import { t } from './words.ts';

export function nameOf({ players }: Pick<Scene, 'players'>, seat: Seat): string {
  return players[seat]?.name ?? String(seat);
}

/** Who sits in a seat, and what the viewer has noted of them. */
export function playerLines({ away, standIn, bot, mark }: Player): string[] {
  return said([
    away && t('seat.away'),
    standIn && t('seat.stand-in'),
    bot && t('seat.bot'),
    mark && t('mark.made', { mark: t(`mark.${mark}`) }),
  ]);
}
