import { TILE } from '../../art/tunnels.ts';
import { type Box, clamp, grown, type Point, union } from '../../stage/geometry.ts';
import type { Lens, Shot } from '../../stage/lens.ts';
import { cardsAround } from './grid.ts';

/** At this zoom a card is as wide as a finger. */
const FINGER_ZOOM = 46 / TILE.width;
/** At this zoom the spaces of one card are nearly a finger apart. */
const WALKING_ZOOM = 0.5;
/** At this zoom the faces of a crowd are plain from a laptop's distance. */
const CROWD_ZOOM = 0.66;
const ON_CARDS = { leastZoom: 30 / TILE.width, partZoom: FINGER_ZOOM };
const ON_SPACES = { leastZoom: 0.32, partZoom: 0.44 };

/** The nearest that the camera comes by itself: a card and its neighbours fill the screen. */
function closeUp({ width, height }: Lens): number {
  return clamp(Math.min(width / TILE.width / 3.2, height / TILE.height / 2.4), FINGER_ZOOM, 0.72);
}

/** All that has been dug if it can be made out, and otherwise the part around `heart`. */
export function actionShot(lens: Lens, dug: Box, heart: Point): Shot {
  const near = cardsAround(heart, 0.3);
  const wanted = union(grown(dug, TILE.width * 0.4, TILE.height * 0.3), near);
  // The cells around the heart are where the next card or step is likely to go.
  return {
    wanted,
    heart: cardsAround(heart, 0.7),
    leastZoom: Math.max(0.3, closeUp(lens) / 2),
    mostZoom: closeUp(lens),
  };
}

/** The least pan that shows a point, at the zoom that there is. */
export function steadyShot({ zoom }: Lens, heart: Point): Shot {
  const near = cardsAround(heart);
  return { wanted: near, heart: near, leastZoom: zoom, mostZoom: zoom };
}

export function wholeShot(lens: Lens, wanted: Box): Shot {
  return { wanted, heart: wanted, leastZoom: 0.05, mostZoom: closeUp(lens) };
}

/** All the places on offer if they can be told apart, and otherwise those near `heart`, as large as a finger. */
export function choiceShot(lens: Lens, places: readonly Point[], heart: Point, onSpaces: boolean): Shot {
  const near = cardsAround(heart);
  const mostZoom = clamp(lens.zoom, Math.min(onSpaces ? CROWD_ZOOM : WALKING_ZOOM, closeUp(lens)), 1);
  const wanted = union(near, ...places.map((place) => cardsAround(place, onSpaces ? -0.15 : 0)));
  return { wanted, heart: near, mostZoom, ...(onSpaces ? ON_SPACES : ON_CARDS) };
}
