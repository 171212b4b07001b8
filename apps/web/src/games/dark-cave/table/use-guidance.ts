import { START } from '@foolsgold/rules/tunnels';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { distance } from '../../../stage/geometry.ts';
import { cardsAround, cellPoint, spacePoint } from '../../tunnels/grid.ts';
import { choiceShot } from '../../tunnels/shots.ts';
import type { Ghost } from '../../tunnels/show/cards.ts';
import { targetPoint, walkerSpace } from '../cave/places.ts';

import { type Offer, planAt } from '../play/offer.ts';
import type { BoardContext } from './context.ts';

function ghostsOf(offer: Offer | undefined): Ghost[] {
  return (offer?.lit ?? []).flatMap((lit) => {
    const aimed = lit === offer?.aimed;
    const [move] = (aimed ? planAt(lit, offer.selection) : lit.plans[0]).moves;
    return move?.type === 'lay' ? [{ cell: move.cell, shape: move.shape, aimed }] : [];
  });
}

function frameOffer({ show, scene }: BoardContext, offer: Offer): void {
  // A move that nobody sees, such as a halt, reaches the picture a render later.
  const shown = scene.shared;
  // A goal has a beacon, which is always in sight.
  const places = offer.lit
    .filter(({ place }) => place.kind !== 'seat' && offer.card !== 'peek')
    .map(({ place }) => place);
  const points = places.flatMap((place) => targetPoint(shown, place) ?? []);
  const own = offer.step === 'answer' ? shown.dwarfs[scene.seat ?? 0]?.space : walkerSpace(shown);
  const walker = spacePoint(shown.tiles, own ?? START);
  const { camera } = show.stage;
  const [nearest] = points.toSorted((a, b) => distance(a, camera.goal) - distance(b, camera.goal));
  if (offer.step === 'answer') return show.visit(walker);
  if (!nearest) return offer.step === 'pick' ? show.look() : undefined;

  const walking = offer.card === undefined;
  show.overview.value = false;
  const onSpaces = places.some(({ kind }) => kind !== 'cell');
  void camera.frame(
    choiceShot(camera.goal, points, offer.host ? cellPoint(offer.host.cell) : walking ? walker : nearest, onSpaces),
  );
}

/** Keeps the picture in step with the offer: the cards that could be laid, and the camera on what can be chosen. */
export function useGuidance(context: BoardContext): void {
  const { scene, show, shown, picker } = context;
  const { offer } = picker;

  useLayoutEffect(() => {
    show.preview(ghostsOf(offer));
    show.stage.camera.keepsStill = offer?.aimed !== undefined;
  }, [offer]);

  useLayoutEffect(() => {
    if (offer) frameOffer(context, offer);
  }, [offer?.step, offer?.card, offer?.host?.key, offer && shown.turn.steps]);

  useEffect(() => {
    if (scene.pointedAt) show.linger(cellPoint(scene.pointedAt));
  }, [scene.pointedAt, scene.id]);

  useEffect(() => {
    const point = offer?.aimed?.place.kind === 'space' && targetPoint(shown, offer.aimed.place);
    // Move the camera only if the place is off screen. A visible one must stay put for the confirming tap.
    if (point && !show.stage.camera.sees(point)) show.stage.camera.reveal(cardsAround(point));
  }, [offer?.aimed?.key]);
}
