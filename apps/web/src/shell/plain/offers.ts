import type { View } from '@foolsgold/rules';
import type { TableKit } from '@foolsgold/rules/mod';
import type { Scene } from '../game-page.ts';
import type { Offered, TapKey } from './chooser.ts';
import { sayLabel } from './labels.ts';
import { seatsOfMove, withNames } from './seat-numbers.ts';
import { type Modded, readerOf } from './spread.ts';
import { labelOf, orPlain, saidOr, tellingOf } from './telling.ts';
import { t } from './words.ts';

type People = Pick<Scene, 'players'>;

function tapsOf(kind: 'seat' | 'card' | 'spot', things: readonly (string | number)[] = []): TapKey[] {
  return things.map((thing): TapKey => `${kind} ${thing}`);
}

/** Throws if the kit has a mistake here. */
export function describedOffers({ rules }: Modded, kit: TableKit, scene: People, view: View): Offered[] {
  const { names } = tellingOf(scene);
  const reader = readerOf(kit, scene);
  const layout = reader.layout(view);
  return rules.moves(view).map((move) => {
    const { seats, cards, spots, button, preview } = reader.gesture(move, view, layout);
    return {
      text: rules.makeMove(move),
      taps: [...tapsOf('seat', seats), ...tapsOf('card', cards), ...tapsOf('spot', spots)],
      button: sayLabel(kit, button, names),
      preview: preview && sayLabel(kit, preview, names),
    };
  });
}

/** For a game that does not say how its moves are made. Where seats are in sight, those of a move are tapped. */
export function plainOffers({ rules, mod }: Modded, scene: People, view: View, hasSeats: boolean): Offered[] {
  const telling = tellingOf(scene);
  const offers = rules.moves(view).map((move) => {
    const text = rules.makeMove(move);
    const seats = orPlain(() => seatsOfMove(mod, move, telling), []).sort((a, b) => a - b);
    const spelt = withNames(labelOf(text), seats, telling.names);
    const label = saidOr(() => mod.describeMove?.(move, telling), spelt) ?? spelt;
    return { text, taps: tapsOf('seat', hasSeats ? seats : []), button: label, preview: label };
  });
  const sharing = new Map<string, number>();
  for (const { taps } of offers) sharing.set(taps.join(), (sharing.get(taps.join()) ?? 0) + 1);
  return offers.map((offer) =>
    offer.taps.length > 0 && sharing.get(offer.taps.join()) === 1 ? { ...offer, button: t('confirm') } : offer,
  );
}
