import { at, type Seat } from '@foolsgold/rules';
import { dealFor, GOLD, goldIn, type Role, type Shared } from '@foolsgold/rules/saboteur';
import { type Cell, START } from '@foolsgold/rules/tunnels';
import { listOf } from '../../../shell/words.ts';
import { type Explanation, said } from '../../../stage/explaining.ts';
import { claimsAbout, peekersAt } from '../../tunnels/talk.ts';
import { cellName, edgeNames, rumourLines } from '../../tunnels/words/naming.ts';
import { playerLines } from '../../tabletop/players.ts';
import { linksOf } from '../mine/survey.ts';
import { awaitedSeat, knownGoal, knownRole, type MineScene, resultOf } from '../scene.ts';
import { burdenName, roleValues, rowOf, shapeLines, thingDoes, thingName } from './naming.ts';
import { describeReason } from './reasons.ts';
import { describeClaim } from './story.ts';
import { t as table } from './table-words.ts';
import { t } from './thing-words.ts';

function rumours(scene: MineScene, shown: Shared, about: Seat | Cell): string[] {
  const claims = claimsAbout(scene, about, shown.round);
  return rumourLines(
    scene,
    peekersAt(shown, about),
    claims,
    (claim) => describeClaim(claim, scene),
    (claim) => describeReason(claim, scene),
  );
}

function goalLine(scene: MineScene, shown: Shared, cell: Cell): string {
  const shownToAll = shown.goals[cell] ?? resultOf(shown)?.goals[cell];
  if (shownToAll) return t(shownToAll === GOLD ? 'goal.gold' : 'goal.stone');
  const goal = knownGoal(scene, cell);
  return goal ? t('goal.known', { goal }) : t('goal.does');
}

function pathLines({ tiles }: Shared, cell: Cell): string[] {
  const [shape, links] = [tiles[cell], linksOf(tiles).get(cell)];
  if (shape === undefined || !links) return [];
  const { linked, cutOff } = links;
  const cut = linked.length === 0 ? t('cut-off') : t('cut-off.partly', { edges: edgeNames(cutOff) });
  return said([...shapeLines(shape), cutOff.length > 0 && cut]);
}

/** All that can be seen on one cell. */
export function explainCell(scene: MineScene, shown: Shared, cell: Cell): Explanation {
  const lines = pathLines(shown, cell);
  if (cell in shown.goals) {
    const title = t('goal.title', { row: rowOf(cell) });
    return { title, lines: [goalLine(scene, shown, cell), ...lines, ...rumours(scene, shown, cell)] };
  }
  const what = t(cell in shown.tiles ? 'path' : 'rock');
  return { title: cell === START ? t('start') : t('cell.title', { what, place: cellName(cell) }), lines };
}

export function explainSeat(scene: MineScene, shown: Shared, seat: Seat): Explanation {
  const [player, tools, hats] = [at(scene.players, seat), at(shown.tools, seat), at(shown.hats, seat)];
  const known = knownRole(scene, shown, seat);
  const purse = (scene.open ?? shown).purses?.[seat];
  const lines = said([
    shown.ending === null && awaitedSeat(shown) === seat && table('seat.turn'),
    known && table(`seat.${known.how}`, roleValues(known.role)),
    table('seat.holds', { cards: at(shown.handSizes, seat) }),
    purse && table('seat.gold', { gold: goldIn(purse) }),
    tools.length > 0 && table('seat.tools', { tools: listOf(tools.map(burdenName)) }),
    hats > 0 && table('seat.hats', { count: hats }),
    ...playerLines(player),
    ...rumours(scene, shown, seat),
  ]);
  return { title: seat === scene.seat ? table('seat.yours', { name: player.name }) : player.name, lines };
}

/** Which role cards were shuffled, from which anyone can work out the odds. */
export function castLine({ content, tools }: Shared): string {
  const cast = Object.entries(dealFor(content, tools.length).roles);
  const roles = listOf(cast.map(([role, count]) => table('cast.role', { role: thingName(role), count })));
  return table('cast', { roles, spare: cast.reduce((sum, [, count]) => sum + count, -tools.length) });
}

export function explainRole(role: Role): Explanation {
  return { title: table('role.you', roleValues(role)), lines: [thingDoes(role), table('role.tap')] };
}

/** Only nugget cards are secret, and Saboteur 2 has none. */
export function purseLine({ content }: Shared): string {
  return table(content.nuggets.length > 0 ? 'purse.does' : 'purse.open');
}
