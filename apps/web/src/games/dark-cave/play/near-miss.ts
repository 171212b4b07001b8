import type { Refusal } from '@foolsgold/rules';
import { type CaveView, isAction, type Move, refusalOf, type Target } from '@foolsgold/rules/dark-cave';
import type { Space } from '@foolsgold/rules/tunnels';
import { edition } from '../edition.ts';
import type { Offer } from './offer.ts';
import { keyOf } from './plans.ts';

/** What a tap near these places aims at: the first that is lit, or staying put if that is where the walker stands. */
export function keyAmong(
  { lit, deeds }: Offer,
  places: readonly Target[],
  walker: Space | undefined,
): string | undefined {
  const stay = deeds.find((deed) => deed === 'end' || deed === 'halt');
  return places
    .map(
      (place) =>
        lit.find(({ key }) => key === keyOf(place))?.key ??
        (place.kind === 'space' && place.space === walker ? stay : undefined),
    )
    .find((key) => key !== undefined);
}

function attempts({ card, step }: Offer, place: Target): Move[] {
  if (card === undefined) {
    return place.kind === 'space' && (step === 'walk' || step === 'creature')
      ? [{ type: 'step', space: place.space }]
      : [];
  }
  if (isAction(card)) return [{ type: 'action', card, target: place }];
  return place.kind === 'cell' ? [{ type: 'lay', shape: card, cell: place.cell }] : [];
}

/** Why a place is not lit. One tap can mean several places, such as a card, its space and its nearest edge. */
export function objectionTo(view: CaveView, offer: Offer, places: readonly Target[]): Refusal | undefined {
  const refusals = places
    .flatMap((place) => attempts(offer, place))
    .flatMap((move) => refusalOf(view, move, edition.rules) ?? []);
  return refusals.find(({ refused }) => refused !== 'wrong-target') ?? refusals[0];
}
