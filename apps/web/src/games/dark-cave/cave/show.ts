import type { DarkCave, Shared } from '@foolsgold/rules/dark-cave';
import { START } from '@foolsgold/rules/tunnels';
import { signal, type Signal } from '@preact/signals';
import type { Point } from '../../../stage/geometry.ts';
import type { Shot } from '../../../stage/lens.ts';
import { cardsAround, cellPoint } from '../../tunnels/grid.ts';
import { actionShot, steadyShot, wholeShot } from '../../tunnels/shots.ts';
import { type Script, TunnelShow } from '../../tunnels/show/tunnel-show.ts';
import type { CaveScene } from '../scene.ts';
import { describeEvent } from '../words/story.ts';
import { advance } from './advance.ts';
import { beatOf } from './beats.ts';
import { drawings } from './drawings.ts';
import { pictureOf } from './picture.ts';
import { dugBox, dwarfPoint, wholeBox } from './places.ts';

const SCRIPT: Script<DarkCave> = { backdrop: drawings.backdrop, advance, beatOf, pictureOf, wholeBox, describeEvent };

/** The camera follows the dwarfs, since the whole cave is too large to make them out. */
export class Show extends TunnelShow<DarkCave> {
  /** The camera keeps the whole cave in sight. */
  readonly overview: Signal<boolean> = signal(false);

  constructor(scene: CaveScene, onBusy: (busy: boolean) => void) {
    super(SCRIPT, scene, onBusy);
  }

  /** Goes close to a point. */
  visit(at: Point): void {
    this.overview.value = false;
    void this.stage.camera.frame({ ...this.shot(this.shown.peek(), at), wanted: cardsAround(at, 0.5) });
  }

  /** Goes to a point that the viewer asked for, and stays a while. */
  linger(at: Point): void {
    this.visit(at);
    this.stage.camera.hold();
  }

  protected shot(shown: Shared, at: Point = this.#home(shown), mine = false): Shot {
    const { camera } = this.stage;
    // In a player's own turn the zoom is the one that they chose their move at.
    if (mine) return steadyShot(camera.goal, at);
    const lens = camera.lens.peek();
    return this.overview.peek() ? wholeShot(lens, wholeBox(shown)) : actionShot(lens, dugBox(shown), at);
  }

  /** The viewer's dwarf, or else the one whose turn it is. */
  #home(shown: Shared): Point {
    const [point] = [this.scene.seat ?? -1, shown.turn.seat, ...shown.dwarfs.keys()].flatMap(
      (seat) => dwarfPoint(shown, seat) ?? [],
    );
    return point ?? cellPoint(START);
  }
}
