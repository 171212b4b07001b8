import { at } from '../../list.ts';
import { drawTiles } from '../../tunnels/drawing.ts';
import { type Cell, cellOf } from '../../tunnels/index.ts';
import { awaitedSeat } from './turn.ts';
import type { State } from './types.ts';

const listed = (items: readonly string[]): string => items.join(' ') || 'none';

function seatLines({ board, roles, hands }: State): string[] {
  return board.dwarfs.map(({ space, gold, tools, paralysed }, seat) => {
    const facts = [at(roles, seat), space === null ? 'out' : `on ${space}`, `${gold} gold`, ...tools];
    return `Seat ${seat}: ${[...facts, ...(paralysed ? ['paralysed'] : [])].join(', ')}. Hand: ${listed(at(hands, seat))}`;
  });
}

function turnLine({ board }: State): string {
  const { ending, turn } = board;
  if (ending) return `The game is over (${ending}).`;
  const [attack] = turn.attacks;
  if (attack) return `Seat ${awaitedSeat(board)} answers the ${attack.creature}.`;
  if (turn.phase === 'card') return `Seat ${turn.seat} plays a card.`;
  return `Seat ${turn.seat} moves its ${turn.creature ?? 'dwarf'}; steps left: ${turn.steps}.`;
}

/** The whole position as text, secrets included. */
export function draw(state: State): string {
  const { tiles, goals, dwarfs, creatures, webs, veins } = state.board;
  const figuresOn = (cell: Cell): string =>
    [
      ...dwarfs.map(({ space }, seat) => [space, String(seat)] as const),
      ...Object.entries(creatures).map(([name, { space }]) => [space, name.charAt(0).toUpperCase()] as const),
    ]
      .flatMap(([space, mark]) => (space !== null && cellOf(space) === cell ? [mark] : []))
      .join('');
  const faceDown = Object.entries(state.goals).filter(([cell]) => goals[cell] === null);
  return [
    drawTiles(tiles, Object.fromEntries(faceDown), figuresOn),
    '',
    ...seatLines(state),
    ...Object.entries(creatures).map(([name, { space, owner }]) => `The ${name} of seat ${owner} is on ${space}.`),
    ...Object.entries(webs).map(([border, web]) => `A web of seat ${web.owner}, strength ${web.strength}: ${border}.`),
    ...veins.map((space) => `Gold lies on ${space}.`),
    `Cards in the pile: ${state.pile.length}. ${turnLine(state)}`,
  ].join('\n');
}
