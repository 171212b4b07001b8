import { isAction, type MineView } from '@foolsgold/rules/saboteur';
import { type DigTable, meets } from '../../../tunnels/fitting.ts';
import { NO_WAY } from '../../../tunnels/grid.ts';
import { piecesOf } from '../pieces.ts';
import { ZEAL } from '../roles.ts';

/** A card in a digger's own hand is worth this many that may be anywhere. */
const IN_HAND = 3;
const TURN = 10;
const LONGEST_WAIT = 36;

/** What it costs to dig across a cell with the path cards that are left, by counting those that were played. */
export function supplyOf({ shared: { content, played }, own }: MineView): DigTable<Int16Array> {
  const copies = (cards: readonly string[], card: string): number =>
    cards.reduce((sum, each) => sum + Number(each === card), 0);
  const left = Object.entries(content.cards).flatMap(([card, count]) => {
    if (isAction(card)) return [];
    const held = copies(own.hand, card);
    const unseen = Math.max(0, count - (played[card] ?? 0) - copies(own.lost, card) - held);
    return [{ pieces: piecesOf(card), count: unseen + (ZEAL[own.role] > 0 ? IN_HAND * held : 0) }];
  });
  const all =
    Math.max(
      30,
      left.reduce((sum, { count }) => sum + count, 0),
    ) * 1.3;
  const tables = new Map<number, Int16Array>();
  return (needs) => {
    let table = tables.get(needs);
    if (table) return table;
    table = new Int16Array(16);
    for (const { pieces, count } of left) {
      const links = pieces.reduce((bits, piece) => (meets(piece.openings, needs) ? bits | piece.links : bits), 0);
      for (let way = 0; links >> way !== 0; way++) if (links & (1 << way)) table[way] = (table[way] ?? 0) + count;
    }
    for (let way = 0; way < 16; way++) {
      const useful = table[way] ?? 0;
      table[way] = useful === 0 ? NO_WAY : Math.round(TURN + Math.min(LONGEST_WAIT, all / useful));
    }
    tables.set(needs, table);
    return table;
  };
}
