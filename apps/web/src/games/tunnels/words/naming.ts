import type { MadeClaim } from '@foolsgold/protocol';
import type { Claim, Seat } from '@foolsgold/rules';
import { type Cell, type Edge, EDGES, pointOf, START } from '@foolsgold/rules/tunnels';
import type { Scene } from '../../../shell/game-page.ts';
import { listOf } from '../../../shell/words.ts';
import { said } from '../../../stage/explaining.ts';
import { nameOf } from '../../tabletop/players.ts';
import { t as table } from './table-words.ts';
import { t } from './thing-words.ts';

/** Counted from the start: "2 east, 1 north". */
export function cellName(cell: Cell): string {
  if (cell === START) return t('place.start');
  const { x, y } = pointOf(cell);
  const offset = (count: number, less: Edge, more: Edge): string[] =>
    count === 0 ? [] : [t('place.offset', { count: Math.abs(count), edge: t(count < 0 ? less : more) })];
  return [...offset(x, 'W', 'E'), ...offset(y, 'N', 'S')].join(', ');
}

export function edgeNames(edges: readonly string[]): string {
  return listOf(EDGES.filter((edge) => edges.includes(edge)).map((edge) => t(edge)));
}

/** Who has looked at a goal or a role, and what has been claimed of it. */
export function rumourLines(
  scene: Pick<Scene, 'players'>,
  peekers: readonly Seat[],
  claims: readonly MadeClaim[],
  describe: (claim: Claim) => string,
  explain: (claim: MadeClaim) => string | undefined,
): string[] {
  return said([
    peekers.length > 0 && t('peeked-by', { names: listOf(peekers.map((seat) => nameOf(scene, seat))) }),
    ...claims.map((claim) =>
      `${table('claim.made', { name: nameOf(scene, claim.by), claim: describe(claim) })} ${explain(claim) ?? ''}`.trim(),
    ),
  ]);
}
