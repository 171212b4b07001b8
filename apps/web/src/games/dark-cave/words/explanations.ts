import { at, type Seat } from '@foolsgold/rules';
import { clanOf, isSaboteur, type Role, type Shared } from '@foolsgold/rules/dark-cave';
import { borderOf, type Cell, cellOf, EDGES, START } from '@foolsgold/rules/tunnels';
import { listOf } from '../../../shell/words.ts';
import { type Explanation, said } from '../../../stage/explaining.ts';
import { claimsAbout, peekersAt } from '../../tunnels/talk.ts';
import { nameOf, playerLines } from '../../tabletop/players.ts';
import { cellName, rumourLines } from '../../tunnels/words/naming.ts';
import { type CaveScene, knownGoal, knownRole } from '../scene.ts';
import { cornerName, roleValues, shapeLines, thingDoes, thingExplained, thingName } from './naming.ts';
import { describeReason } from './reasons.ts';
import { describeClaim } from './story.ts';
import { t as table } from './table-words.ts';
import { t } from './thing-words.ts';

function rumours(scene: CaveScene, shown: Shared, about: Seat | Cell): string[] {
  return rumourLines(
    scene,
    peekersAt(shown, about),
    claimsAbout(scene, about),
    (claim) => describeClaim(claim, scene),
    (claim) => describeReason(claim, scene),
  );
}

function goalLine(known: string | undefined): string {
  if (known === undefined) return thingDoes('goal');
  return known === 'exit' ? t('goal.known-exit') : t('goal.known-other', { what: thingName(known) });
}

/** All that can be seen on one cell. */
export function explainCell(scene: CaveScene, shown: Shared, cell: Cell): Explanation {
  if (shown.goals[cell] === null) {
    const lines = [goalLine(knownGoal(scene, cell)), ...rumours(scene, shown, cell)];
    return { title: t('goal.title', { corner: cornerName(cell) }), lines };
  }
  const shape = shown.tiles[cell];
  const place = cellName(cell);
  if (shape === undefined) return { title: t('cell.title', { what: t('rock'), place }), lines: [] };

  const isHere = (space: string | null): boolean => space !== null && cellOf(space) === cell;
  const names = shown.dwarfs.flatMap(({ space }, seat) => (isHere(space) ? [nameOf(scene, seat)] : []));
  const lines = said([
    names.length > 0 && t('cell.dwarfs', { names: listOf(names) }),
    ...Object.entries(shown.creatures).map(([name, { space }]) => isHere(space) && thingExplained(name)),
    ...shapeLines(shape),
    shown.veins.some(isHere) && t('cell.gold'),
    ...EDGES.map((edge) => {
      const web = shown.webs[borderOf(cell, edge)];
      return web && t('cell.web', { edge: t(edge), strength: web.strength });
    }),
  ]);
  return { title: cell === START ? t('start') : t('cell.title', { what: t('path'), place }), lines };
}

export function explainSeat(scene: CaveScene, shown: Shared, seat: Seat): Explanation {
  const { clan, gold, tools, space, paralysed } = at(shown.dwarfs, seat);
  const player = at(scene.players, seat);
  const { name } = player;
  const role = knownRole(scene, shown, seat);
  const mine = seat === scene.seat;
  const aside = mine && scene.own?.aside?.map((card) => roleValues(card).role);
  const lines = said([
    shown.ending === null && shown.turn.seat === seat && table('seat.turn'),
    role
      ? table('seat.role', roleValues(role))
      : table(mine ? 'seat.clan' : 'seat.unknown', { clan: t('clan', { clan }) }),
    table('seat.holds', { gold, cards: at(shown.handSizes, seat) }),
    tools.length > 0 && table('seat.tools', { tools: listOf(tools.map(thingName)) }),
    space === null && table('seat.out'),
    paralysed && table('seat.paralysed'),
    ...playerLines(player),
    aside && aside.length > 0 && table('seat.aside', { roles: listOf(aside) }),
    ...rumours(scene, shown, seat),
  ]);
  return { title: mine ? table('seat.yours', { name }) : name, lines };
}

export function explainRole(role: Role): Explanation {
  const values = { ...roleValues(role), clan: t(clanOf(role)) };
  const lines = [table(isSaboteur(role) ? 'role.saboteur' : 'role.loyal', values), table('role.tap')];
  return { title: table('role.you', values), lines };
}
