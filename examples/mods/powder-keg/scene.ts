import type { Frame, Scene } from '@foolsgold/rules/mod';
import { type Application, Container, Graphics, Text } from 'pixi.js';
import type { Card, Move, PowderKeg } from './types.ts';

/** One player's place, in the scene's own units. */
const [WIDTH, HEIGHT, GAP, HEAD] = [172, 96, 8, 52];
const [INK, GOLD, SOFT, RED] = [0x1a0f04, 0xf5bd45, 0xc9b79b, 0xff9683];

function label(text: string, x: number, y: number, size: number, fill: number, anchor = 0): Text {
  return new Text({
    text,
    x,
    y,
    anchor: { x: anchor, y: 0 },
    resolution: 4,
    style: { fontFamily: 'Figtree, sans-serif', fontSize: size, fill },
  });
}

/** 24 by 34. A card that only its owner knows is dimmed. */
function card(face: Card | null, isOpen: boolean): Graphics {
  const art = new Graphics()
    .roundRect(0, 0, 24, 34, 4)
    .fill(isOpen ? 0xf1e2c2 : 0x6b4428)
    .stroke({ color: INK, width: 1.5 });
  if (face === 'gold') art.poly([4, 20, 8, 11, 16, 9, 21, 16, 18, 24, 9, 25]).fill(GOLD).stroke(INK);
  else if (face === 'keg')
    art
      .roundRect(5, 10, 14, 18, 5)
      .fill(0xd8402a)
      .stroke(INK)
      .rect(5, 15, 14, 2)
      .rect(5, 22, 14, 2)
      .rect(11, 5, 2, 5)
      .fill(INK);
  else if (face === 'rubble') art.circle(8, 21, 4).circle(16, 22, 3).circle(13, 14, 3.5).fill(0x8d8580).stroke(INK);
  else art.poly([12, 9, 18, 17, 12, 25, 6, 17]).stroke({ color: 0xa8763f, width: 1.5 });
  return art;
}

function place(
  { shared, own, seat: me, names, moves, waiting }: Frame<PowderKeg>,
  seat: number,
  play: (move: Move) => void,
): Container {
  const dig = moves.find((move) => move.type === 'dig' && move.at === seat);
  const box = new Container({ eventMode: dig ? 'static' : 'none', cursor: 'pointer' });
  box.on('pointertap', () => dig && play(dig));
  const edge = dig ? GOLD : waiting.includes(seat) ? 0xf7ecd8 : 0x57432f;
  box.addChild(
    new Graphics()
      .roundRect(0, 0, WIDTH, HEIGHT, 10)
      .fill(0x2e2120)
      .stroke({ color: edge, width: dig ? 3 : 1.5 }),
  );

  const role = shared.roles?.[seat] ?? (seat === me ? own?.role : undefined);
  const name = label(names[seat], 10, 7, 15, 0xf7ecd8);
  name.scale.set(Math.min(1, (role ? 96 : 150) / name.width));
  const says = shared.says[seat];
  box.addChild(name, label(says === null ? '…' : `“I have ${says} gold”`, 10, 28, 13, says ? GOLD : SOFT));
  if (role) box.addChild(label(role, WIDTH - 10, 9, 13, role === 'miner' ? 0x93d88a : RED, 1));
  if (shared.pick === seat) {
    const pick = new Graphics().moveTo(-7, 9).lineTo(5, -5).stroke({ color: 0xc47f42, width: 3 });
    box
      .addChild(pick.moveTo(-5, -8).quadraticCurveTo(8, -9, 9, 4).stroke({ color: 0xdfe6ee, width: 3 }))
      .position.set(WIDTH - 20, 38);
  }

  const heap = seat === me && own ? own.heap : Array.from({ length: shared.faceDown[seat] }, () => null);
  const cards = [...heap.map((face) => card(face, false)), ...shared.dug[seat].map((face) => card(face, true))];
  cards.forEach((each, index) => box.addChild(each).position.set(9 + index * 26, 53));
  return box;
}

const scene: Scene<PowderKeg, Application> = (app, play) => (frame) => {
  const { shared, names, width, height } = frame;
  // As many columns as make the places largest.
  const sizeWith = (columns: number) => [
    columns * (WIDTH + GAP),
    HEAD + Math.ceil(names.length / columns) * (HEIGHT + GAP),
  ];
  const scaleWith = (columns: number) =>
    Math.min(2, width / (sizeWith(columns)[0] + GAP), height / sizeWith(columns)[1]);
  const [columns] = [2, 3, 4].sort((a, b) => scaleWith(b) - scaleWith(a));
  const [[across, down], scale] = [sizeWith(columns), scaleWith(columns)];

  const table = new Container({ scale, x: (width - across * scale) / 2, y: (height - down * scale) / 2 });
  const status = shared.winner ? `The ${shared.winner}s win` : `${shared.goldLeft} gold to find`;
  table.addChild(label(status, across / 2, 4, 20, GOLD, 0.5));
  table.addChild(label(`Round ${shared.round} · digs left: ${shared.digsLeft}`, across / 2, 29, 13, SOFT, 0.5));
  for (const seat of names.keys()) {
    const [x, y] = [GAP / 2 + (seat % columns) * (WIDTH + GAP), HEAD + Math.floor(seat / columns) * (HEIGHT + GAP)];
    table.addChild(place(frame, seat, play)).position.set(x, y);
  }
  for (const old of app.stage.removeChildren()) old.destroy({ children: true });
  app.stage.addChild(table);
};

export default scene;
