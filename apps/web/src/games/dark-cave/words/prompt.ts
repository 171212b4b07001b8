import { at, distinct, type Seat } from '@foolsgold/rules';
import { type Card, groundOf, isAction, type Route, type Shared, type Target } from '@foolsgold/rules/dark-cave';
import { cellOf } from '@foolsgold/rules/tunnels';
import { listOf } from '../../../shell/words.ts';
import { modPart } from '../../tabletop/added.ts';
import type { Prompt } from '../../tunnels/table/PromptBar.tsx';
import { nameOf } from '../../tabletop/players.ts';
import type { Deed, Offer } from '../play/offer.ts';
import type { Lit, Plan } from '../play/plans.ts';
import type { CaveScene } from '../scene.ts';
import { cornerName, creatureValues, placeName, thingDoes, thingName } from './naming.ts';
import { t } from './table-words.ts';

const isCreature = ({ content }: Shared, card: Card): boolean => card in content.steps;

/** Whom a creature attacks, and what that does to them. The player's own dwarf is named first, as a warning. */
function attackLine(creature: string, victims: readonly Seat[], scene: CaveScene): string {
  const others = victims.filter((seat) => seat !== scene.seat).map((seat) => nameOf(scene, seat));
  const whom =
    others.length < victims.length
      ? t('route.attack-own', { count: others.length, names: listOf(others) })
      : t('route.attack', { names: listOf(others) });
  return `${whom} ${t('prompt.harm', creatureValues(creature))}`;
}

/** What a route costs and what waits at its end. */
function priceOf({ price, ends, attackers, victims, to, steps }: Route, scene: CaveScene): string {
  const { turn, veins, options } = scene.shared;
  if (turn.creature !== null) return ends ? attackLine(turn.creature, victims, scene) : '';
  const toll =
    price.cards + price.gold > 0 ? [t('route.price', { ...price, both: String(price.cards * price.gold > 0) })] : [];
  const end = [
    ...(ends ? [t(ends === 'attack' ? 'route.ambush' : `route.${ends}`)] : []),
    ...attackers.map((creature) => t('prompt.harm', creatureValues(creature))),
  ];
  const gold = veins.includes(to) ? [t(options.vein === 'stop' ? 'route.gold-taken' : 'route.gold')] : [];
  const features = distinct(steps.flatMap((space) => groundOf(scene.shared, space)?.features ?? []));
  const ofMods = features.filter(modPart).map((name) => `${thingName(name)}.`);
  return [...toll, ...ofMods, ...end, ...gold].join(' ') || t('route.free');
}

function question(card: Card, place: Target, scene: CaveScene): string {
  if (modPart(card)?.kind === 'action') {
    const thing = thingName(card);
    return place.kind === 'seat'
      ? t('prompt.mod-seat', { thing, name: nameOf(scene, place.seat) })
      : t('prompt.mod-place', { thing });
  }
  if (place.kind === 'edge') return t('prompt.web');
  if (place.kind === 'space') return t(card in scene.shared.creatures ? 'prompt.seize' : 'prompt.summon');
  if (place.kind === 'cell') {
    return card === 'peek' ? t('prompt.peek-goal', { corner: cornerName(place.cell) }) : t('prompt.rockfall');
  }
  const values = { card, name: nameOf(scene, place.seat) };
  if (card === 'peek') return t('prompt.peek-seat', values);
  if (card === 'swap') return t('prompt.swap', values);
  return t(place.seat === scene.seat ? 'prompt.own-tool' : 'prompt.tool', values);
}

/** What an action does at once besides what it says: a summoned creature attacks, and a rockfall buries gold. */
function consequence(card: Card, place: Target, scene: CaveScene): string | undefined {
  const { shared } = scene;
  if (place.kind === 'space' && isCreature(shared, card) && !(card in shared.creatures)) {
    const victims = shared.dwarfs.flatMap(({ space }, seat) => (space === place.space ? [seat] : []));
    return victims.length > 0 ? attackLine(card, victims, scene) : undefined;
  }
  if (card === 'rockfall' && place.kind === 'cell')
    return shared.veins.some((vein) => cellOf(vein) === place.cell) ? t('prompt.buries') : undefined;
  if (card === 'swap' && place.kind === 'seat')
    return t('prompt.swap-gives', {
      mine: (scene.own?.hand.length ?? 1) - 1,
      theirs: at(shared.handSizes, place.seat),
    });
  return modPart(card) && thingDoes(card);
}

/** Whether the plan that is previewed sets a creature on the player's own dwarf. */
export function harmsOneself({ card, aimed, plan }: Offer, { seat, shared }: CaveScene): boolean {
  if (seat === null) return false;
  if (plan?.route) return plan.route.victims.includes(seat);
  const isSummons = card !== undefined && isCreature(shared, card) && !(card in shared.creatures);
  return isSummons && aimed?.place.kind === 'space' && aimed.place.space === shared.dwarfs[seat]?.space;
}

function invitation(card: Card, { lit, hosts, host }: Offer, shared: Shared): string {
  if (hosts.length > 0 && !host) return t('prompt.host');
  if (lit.every(({ place }) => place.kind === 'edge')) return t('prompt.side');
  const seats = lit.filter(({ place }) => place.kind === 'seat').length;
  if (seats === lit.length) return t('prompt.seat');
  if (card === 'peek') return t(seats > 0 ? 'prompt.peek' : 'prompt.goal');
  if (isCreature(shared, card)) return t(card in shared.creatures ? 'prompt.take-over' : 'prompt.hole');
  return t('prompt.place');
}

function placePrompt(offer: Offer, card: Card, scene: CaveScene): Prompt {
  const { lit, aimed, discardable, selection } = offer;
  if (lit.length === 0) {
    // Outside a lesson, any card can be discarded.
    if (!discardable.every(Boolean)) {
      return [
        selection.picked.some((index) => discardable[index]) ? t('prompt.discard', { count: 1 }) : t('prompt.lesson'),
      ];
    }
    const why = isCreature(scene.shared, card) ? 'prompt.no-hole' : isAction(card) ? 'prompt.no-use' : 'prompt.nowhere';
    const key = `no-use.${card}`;
    return [t.has(key) ? t(key) : t(why), t('prompt.or-discard')];
  }
  const hint = `hint.${card}`;
  if (!aimed) return [invitation(card, offer, scene.shared), t.has(hint) ? t(hint) : modPart(card) && thingDoes(card)];
  if (isAction(card)) return [question(card, aimed.place, scene), consequence(card, aimed.place, scene)];
  return [t('prompt.lay'), aimed.plans.length > 1 ? t('prompt.either-way') : undefined];
}

function deedPrompt(deed: Deed, { seat, shared }: CaveScene): Prompt {
  const harm = t('prompt.harm', creatureValues(shared.turn.attacks[0]?.creature ?? ''));
  const { role, space } = at(shared.dwarfs, seat ?? 0);
  const stopsOnGold = shared.options.vein === 'stop' && shared.veins.includes(space ?? '');
  const details = {
    take: role === null ? t('prompt.take-shows') : '',
    defend: t('prompt.defend-saves'),
    endure: harm,
    halt: '',
    end: stopsOnGold ? t('route.gold-taken') : '',
  };
  return [t(`prompt.${deed}`), details[deed]];
}

export function promptOf(offer: Offer, scene: CaveScene): Prompt {
  const { step, card, plan, aimed, lit, selection } = offer;
  const { turn, dwarfs } = scene.shared;
  const deed = offer.deeds.find((name) => name === selection.aim);
  if (deed) return deedPrompt(deed, scene);
  if (card !== undefined) return placePrompt(offer, card, scene);
  if (plan?.route) return [t('route.steps', { steps: plan.route.steps.length }), priceOf(plan.route, scene)];
  if (aimed) return [t('prompt.cut'), t('prompt.cut-costs')];

  if (step === 'pick')
    return [t('prompt.pick'), t(dwarfs[turn.seat]?.space === null ? 'prompt.out' : 'prompt.then-walk')];
  if (step === 'discard') {
    const count = selection.picked.length;
    return [t('prompt.discard', { count }), t('prompt.discard-more', { count })];
  }
  if (step === 'answer') {
    const creature = creatureValues(turn.attacks[0]?.creature ?? '');
    return [t('prompt.attack', creature), t('prompt.harm', creature)];
  }
  const line = t(step === 'walk' ? 'prompt.walk' : 'prompt.creature', {
    steps: turn.steps,
    ...creatureValues(turn.creature ?? ''),
  });
  return [line, lit.length > 0 ? t('prompt.destination') : undefined];
}

/** What the button says that confirms a plan. */
export function confirmLabel({ moves, route }: Plan, { turn }: Shared): string {
  const last = moves.at(-1)?.type;
  if (route && turn.creature !== null) return t(route.ends ? 'button.attack' : 'button.move');
  if (route?.ends === 'exit') return t('button.escape');
  if (route) return t(last === 'end' ? 'button.walk-end' : 'button.walk');
  return t(last === 'lay' || last === 'discard' || last === 'cut' ? `button.${last}` : 'button.play');
}

/** What a lit place in the cave is called aloud. */
export function litLabel({ place, plans: [{ moves, route }] }: Lit, scene: CaveScene): string {
  const where = place.kind === 'seat' ? nameOf(scene, place.seat) : placeName(place);
  if (route) {
    const steps = t('route.steps', { steps: route.steps.length });
    return t('target.walk', { place: where, steps, price: priceOf(route, scene) });
  }
  const [move] = moves;
  const what = move?.type === 'action' ? thingName(move.card) : t(move?.type === 'cut' ? 'target.cut' : 'target.lay');
  return t('target.place', { what, place: where });
}
