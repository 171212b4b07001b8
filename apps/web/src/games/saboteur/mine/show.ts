import type { Saboteur, Shared } from '@foolsgold/rules/saboteur';
import { TILE } from '../../../art/tunnels.ts';
import { grown, type Point, union } from '../../../stage/geometry.ts';
import type { Shot } from '../../../stage/lens.ts';
import { cardsAround } from '../../tunnels/grid.ts';
import { type Script, TunnelShow } from '../../tunnels/show/tunnel-show.ts';
import type { MineScene } from '../scene.ts';
import { describeEvent } from '../words/story.ts';
import { advance } from './advance.ts';
import { beatOf } from './beats.ts';
import { drawings } from './drawings.ts';
import { pictureOf } from './picture.ts';
import { wholeBox } from './survey.ts';

/** Below this a card's place is too narrow to aim at, even with a preview to correct a slip. */
const AIMING_ZOOM = 27 / TILE.width;
const MOST_ZOOM = 0.75;
/** The camera's own margin is more than a phone can spare. */
const PHONE_WIDTH = 500;
const INTO_MARGIN = -28;

const SCRIPT: Script<Saboteur> = {
  backdrop: drawings.backdrop,
  advance,
  beatOf,
  pictureOf: (shown, _, ghosts) => pictureOf(shown, ghosts),
  wholeBox,
  describeEvent,
};

/** The camera keeps the whole mine in sight, since every move is judged by where it leads. */
export class Show extends TunnelShow<Saboteur> {
  /** The camera's shot is for places on offer, and may leave out some of the mine. */
  #isOffering = false;

  constructor(scene: MineScene, onBusy: (busy: boolean) => void) {
    super(SCRIPT, scene, onBusy);
  }

  protected shot(shown: Shared): Shot {
    const wanted = grown(wholeBox(shown), this.stage.camera.goal.width < PHONE_WIDTH ? INTO_MARGIN : 0);
    return { wanted, heart: wanted, leastZoom: 0.05, mostZoom: MOST_ZOOM };
  }

  /** Shows the places on offer. Only in a mine that has grown too large does that mean going closer, to its east. */
  offer(places: readonly Point[]): void {
    const [east] = places.toSorted((a, b) => b.x - a.x);
    const wasOffering = this.#isOffering;
    this.#isOffering = east !== undefined;
    if (!east) return wasOffering ? this.look() : undefined;
    const { camera } = this.stage;
    const heart = cardsAround(east);
    const offered = union(heart, ...places.map((place) => grown(cardsAround(place), INTO_MARGIN)));
    const whole = union(this.shot(this.shown.peek()).wanted, offered);
    const { width, height } = camera.goal;
    const fits = whole.width * AIMING_ZOOM < width && whole.height * AIMING_ZOOM < height;
    const mostZoom = fits ? MOST_ZOOM : Math.max(AIMING_ZOOM, camera.goal.zoom);
    void camera.frame({ wanted: fits ? whole : offered, heart, leastZoom: AIMING_ZOOM, mostZoom });
  }
}
