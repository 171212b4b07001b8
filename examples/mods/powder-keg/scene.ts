import type { Frame, Scene } from '@foolsgold/rules/mod';
import { type Application, Container, Graphics } from 'pixi.js';
import { bubble, card, CREAM, GOLD, icon, label, SOFT } from './pieces.ts';
import type { Move, PowderKeg } from './types.ts';

type SendMove = (move: Move) => void;

/** One player's place, in the scene's own units. */
const [WIDTH, HEIGHT, GAP, HEAD] = [176, 92, 8, 58];
const FLIP_MS = 450;

function place({ shared, own, seat: me, names, moves, waiting }: Frame<PowderKeg>, seat: number, play: SendMove) {
  const dig = moves.find((move) => move.type === 'dig' && move.at === seat);
  const box = new Container({ eventMode: dig ? 'static' : 'none', cursor: 'pointer' });
  box.on('pointertap', () => dig && play(dig));

  const edge = { color: dig ? GOLD : waiting.includes(seat) ? CREAM : 0x57432f, width: dig ? 2.5 : 1.2 };
  box.addChild(new Graphics().roundRect(0, 0, WIDTH, HEIGHT, 10).fill(0x2e2120).stroke(edge));
  const write = (text: Container, y: number) => {
    text.scale.set(Math.min(1, 84 / text.width));
    box.addChild(text).position.set(10 + text.width / 2, y);
  };
  write(label(names[seat], 17, CREAM, true), 17);
  const role = shared.role?.[seat] ?? (seat === me ? own?.role : undefined);
  if (role) write(label(role, 12, role === 'miner' ? 0x93d88a : 0xff9683), 34);
  const says = shared.says[seat];
  if (says !== null) box.addChild(bubble(says)).position.set(122, 22);
  if (shared.pick === seat) box.addChild(icon('pick', 24)).position.set(159, 22);

  const heap = seat === me && own ? own.heap : Array.from({ length: shared.faceDown[seat] }, () => null);
  const cards = [...heap.map((face) => card(face, false)), ...shared.dug[seat].map((face) => card(face, true))];
  cards.forEach((each, at) => box.addChild(each).position.set(WIDTH / 2 + (at - (cards.length - 1) / 2) * 27, 66));
  return box;
}

/** A nugget for each gold of the game, bright once it is found. */
function tally({ shared, names }: Frame<PowderKeg>): Container {
  const verdict = shared.winner === 'nobody' ? 'Nobody wins' : `The ${shared.winner}s win`;
  const status = shared.winner ? verdict : `Round ${shared.round} · digs left: ${shared.digsLeft}`;
  const head = new Container({ y: 44 });
  head.addChild(label(status, 14, SOFT));
  for (const at of names.keys()) {
    const nugget = head.addChild(icon('gold', 28));
    nugget.position.set((at - (names.length - 1) / 2) * 32, -25);
    if (at >= names.length - shared.goldLeft) nugget.tint = 0x4d4450;
  }
  return head;
}

/** With as many columns as make the places largest. */
function layOut(frame: Frame<PowderKeg>, places: Container[]): Container {
  const { width, height } = frame;
  const fits = [2, 3, 4].map((columns) => {
    const [across, down] = [columns * (WIDTH + GAP), HEAD + Math.ceil(places.length / columns) * (HEIGHT + GAP)];
    return { columns, across, down, scale: Math.min(2.4, width / (across + GAP), height / down) };
  });
  const [{ columns, across, down, scale }] = fits.sort((a, b) => b.scale - a.scale);
  const table = new Container({ scale, x: (width - across * scale) / 2, y: (height - down * scale) / 2 });
  table.addChild(tally(frame)).x = across / 2;
  places.forEach((each, seat) => {
    const row = Math.floor(seat / columns);
    const inRow = Math.min(columns, places.length - row * columns);
    const x = (across + GAP) / 2 + ((seat % columns) - inRow / 2) * (WIDTH + GAP);
    table.addChild(each).position.set(x, HEAD + row * (HEIGHT + GAP));
  });
  return table;
}

const scene: Scene<PowderKeg, Application> = (app, play) => {
  let flip: { card?: Container; since: number; events: number } = { since: 0, events: 0 };
  const turn = () => {
    const done = Math.min(1, (performance.now() - flip.since) / FLIP_MS);
    flip.card?.scale.set(done, 1 + 0.5 * Math.sin(done * Math.PI));
    // The page renders for as long as the ticker runs, so stopping it spares a phone's battery.
    if (done < 1) app.start();
    else app.stop();
  };
  app.ticker.add(turn);

  return (frame) => {
    const places = frame.names.map((_, seat) => place(frame, seat, play));
    for (const old of app.stage.removeChildren()) old.destroy({ children: true });
    app.stage.addChild(layOut(frame, places));

    const last = frame.events.at(-1);
    const isNews = frame.events.length !== flip.events && !frame.isStill;
    flip = {
      card: last?.type === 'dug' ? places[last.at].children.at(-1) : undefined,
      since: isNews && last?.type === 'dug' ? performance.now() : flip.since,
      events: frame.events.length,
    };
    turn();
  };
};

export default scene;
