import { at } from '@foolsgold/rules';
import { type Move, type Route, routesFor } from '@foolsgold/rules/dark-cave';
import { borderOf } from '@foolsgold/rules/tunnels';
import { best } from '../../best.ts';
import { harmOf } from './hunting.ts';
import type { Outlook } from './outlook.ts';
import type { Journey } from './survey.ts';

function routeWorth(outlook: Outlook, journey: Journey, route: Route): number {
  const { shared, seat } = outlook.view;
  const { survey } = outlook;
  const { prices } = survey;
  if (route.ends === 'exit') return Infinity;
  const gained = survey.length(journey) - survey.length({ ...journey, from: route.to });
  const found = shared.veins.includes(route.to) ? prices.gold : 0;
  const harm = route.attackers.reduce((sum, creature) => sum + harmOf(outlook, creature, seat), 0);
  return gained + found - harm - route.price.gold * prices.gold - route.price.cards * prices.card;
}

/** A cut is worth an axe when the web is on the way and the axes at hand will clear it now. */
function isWorthCutting({ view, survey }: Outlook, journey: Journey, move: Move): boolean {
  const { webs, dwarfs, turn } = view.shared;
  if (move.type !== 'cut' || turn.steps === 0) return false;
  const axes = at(dwarfs, view.seat).tools.filter((tool) => tool === 'axe').length;
  const strength = webs[borderOf(move.cell, move.edge)]?.strength ?? 0;
  return axes >= strength && survey.atBorder(journey, move.cell, move.edge).detour < 1;
}

export function walkMove(outlook: Outlook, moves: readonly Move[]): Move {
  const { view } = outlook;
  const take = moves.find(({ type }) => type === 'take');
  const journey = outlook.journeys[view.seat];
  if (take || !journey) return take ?? { type: 'end' };
  const cut = moves.find((move) => isWorthCutting(outlook, journey, move));
  if (cut) return cut;
  // Where gold is taken by stopping, a step must be worth more than the vein under its feet.
  const floor = view.shared.veins.includes(journey.from) ? outlook.survey.prices.gold + 0.01 : 0.01;
  const route = best(routesFor(view, outlook.rules), (each) => routeWorth(outlook, journey, each), floor);
  return route ? { type: 'step', space: at(route.steps, 0) } : { type: 'end' };
}
