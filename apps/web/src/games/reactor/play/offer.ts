import {
  awaitedIn,
  cardOf,
  costOf,
  DARKNESS,
  distance,
  distanceToReactor,
  type Facing,
  FACINGS,
  figureAt,
  foesOf,
  type Hex,
  HEXES,
  isAttack,
  isDark,
  isInShockwave,
  isLineClear,
  isSeeker,
  isTaken,
  type Move,
  movesWith,
  neighbour,
  type Outlook,
  POST,
  REACTORS,
  startsFor,
  WALKABLE,
  waysFrom,
  whyNot,
} from '@foolsgold/rules/reactor';
import { aimOf } from './aim.ts';
import {
  type Selection,
  isTaught,
  type Offer,
  type Situation,
  type Sketch,
  type Spot,
  type Step,
  type Tool,
} from './selection.ts';
import { isGiveaway, walksOf } from './walks.ts';

/** An offer that is settled by picking one of some hexes. */
function among(step: Step, spots: readonly Spot[], hex: Hex | undefined, sketchOf: (spot: Spot) => Sketch): Offer {
  const spot = spots.find((each) => each.hex === hex);
  const isArea = spots.length > 1 && (step === 'scan' || step === 'walk' || step === 'blink');
  const lit = isArea ? [] : spots;
  return {
    step,
    spots,
    spot,
    moves: spot?.moves ?? [],
    warns: spot?.warns === true,
    sketch: { lit, ...(spot && sketchOf(spot)) },
  };
}

function facingOffer(situation: Situation, selection: Selection, hex: Hex, moveFor: (facing: Facing) => Move): Offer {
  const { seat, field } = situation;
  const spots = FACINGS.flatMap((facing): Spot[] => {
    const [move, ahead] = [moveFor(facing), neighbour(hex, facing)];
    if (!ahead || whyNot(situation, move) || !isTaught(situation, move)) return [];
    return [{ hex: ahead, facing, moves: [move], cost: field.stage === 'play' ? costOf(situation, move) : 0 }];
  });
  const offer = among('face', spots, selection.hex, ({ facing = 'E' }) => ({ ghost: { seat, hex, facing } }));
  return offer.spot || field.stage === 'play'
    ? offer
    : { ...offer, sketch: { ...offer.sketch, ghost: { seat, hex, facing: 'NE' } } };
}

function setUpOffer(situation: Situation, selection: Selection): Offer {
  const { field, seat, lesson } = situation;
  const bare = { spots: [], sketch: {} };
  if (field.stage === 'sides')
    return { ...bare, step: 'side', moves: selection.side ? [{ type: 'side', side: selection.side }] : [] };
  if (field.stage === 'factions') {
    return { ...bare, step: 'faction', moves: selection.faction ? [{ type: 'pick', faction: selection.faction }] : [] };
  }
  const starts = startsFor(field, seat).filter(
    (hex) => !lesson || (lesson[0]?.type === 'start' && lesson[0].hex === hex),
  );
  const start = isSeeker(field, seat) ? POST : starts.find((hex) => hex === selection.start);
  if (start) return facingOffer(situation, selection, start, (facing) => ({ type: 'start', hex: start, facing }));
  const spots = starts.map((hex) => ({ hex, moves: [] }));
  return among('start', spots, selection.hex, ({ hex }) => ({ ghost: { seat, hex, facing: 'NE' } }));
}

function arrival(situation: Situation, step: 'walk' | 'blink', spots: readonly Spot[], hex: Hex | undefined): Offer {
  const { field, seat } = situation;
  const me = figureAt(field, seat);
  const picking = among(step, spots, hex, (spot) => ({
    route: [me.hex, ...(spot.route ?? [spot.hex])],
    isRisky: spot.warns === true,
    ghost: { seat, hex: spot.hex, facing: me.facing },
  }));
  const offer =
    spots.length > 1 ? { ...picking, sketch: { ...picking.sketch, reach: { from: me.hex, spots } } } : picking;
  const [{ spot }, [foe]] = [offer, foesOf(field, seat)];
  if (!spot || foe === undefined) return offer;
  const [from, to] = [spot.hex, figureAt(field, foe).hex];
  const there = {
    ...me,
    hex: from,
    moved: me.moved + (spot.route?.length ?? distance(me.hex, from)),
    sp: me.sp - (spot.cost ?? 0),
  };
  const aims = situation.hand.flatMap((card) => aimOf(situation, card, foe, there) ?? []);
  const isClear = isLineClear(from, to) && !(isDark(field) && distance(from, to) > DARKNESS.sight);
  const [aim] = aims.sort((a, b) => b.forecast.damage - a.forecast.damage);
  return { ...offer, aim, sketch: { ...offer.sketch, sight: { from, to, isClear } } };
}

/** The moves with a card that are legal, and that a lesson allows. */
export function usesOf(situation: Situation, card: string): Move[] {
  return movesWith(situation, card).filter((move) => isTaught(situation, move));
}

function cardOffer(situation: Situation, selection: Selection, name: string): Offer {
  const { field, seat } = situation;
  const [card, me, moves] = [cardOf(field.content, name), figureAt(field, seat), usesOf(situation, name)];
  if (isAttack(card)) {
    const spots = moves.flatMap((move) =>
      move.type === 'attack' ? [{ hex: figureAt(field, move.target).hex, moves: [move] }] : [],
    );
    const [move] = (spots.find(({ hex }) => hex === selection.hex) ?? spots[0])?.moves ?? [];
    const target = move?.target ?? foesOf(field, seat)[0];
    const refusal = move ? undefined : whyNot(situation, { type: 'attack', card: name, target: target ?? seat });
    const to = target === undefined ? undefined : figureAt(field, target).hex;
    const offer = among('attack', spots, to, () => ({}));
    const sketch = to ? { sight: { from: me.hex, to, isClear: move !== undefined } } : {};
    const aim = move && aimOf(situation, name, move.target, me);
    return { ...offer, refusal, aim, sketch, warns: move !== undefined && field.units[seat]?.hidden === true };
  }
  if (card.blink > 0 && moves.length > 0) {
    const spots = moves.flatMap((move) =>
      move.type === 'play' && move.hex
        ? [{ hex: move.hex, cost: card.cost, warns: isGiveaway(situation, move.hex), moves: [move] }]
        : [],
    );
    return arrival(situation, 'blink', spots, selection.hex);
  }
  const free = waysFrom(me.hex).find((hex) => !isTaken(field, hex));
  const probe: Move =
    card.kind === 'reaction'
      ? { type: 'react', card: name }
      : { type: 'play', card: name, hex: card.blink > 0 ? (free ?? me.hex) : null };
  return { step: 'card', spots: [], moves, sketch: {}, refusal: whyNot(situation, probe) };
}

/** Every move of a tool that is worth asking the rules about. `cards` are those picked for it. */
export function movesOfTool({ field, seat }: Outlook, tool: Tool, cards: readonly string[]): Move[] {
  const { hex: here } = figureAt(field, seat);
  switch (tool) {
    case 'face':
      return FACINGS.filter((facing) => facing !== figureAt(field, seat).facing).map((facing) => ({
        type: 'face',
        facing,
      }));
    case 'scan':
      return [here, ...HEXES.filter((hex) => hex !== here)].map((hex) => ({ type: 'scan', hex }));
    case 'plant':
      return REACTORS.toSorted((a, b) => distanceToReactor(here, a) - distanceToReactor(here, b))
        .slice(0, 1)
        .flatMap((number) => cards.map((card) => ({ type: 'plant', reactor: number, card })));
    case 'end':
      return [{ type: 'end', cards }];
    default:
      return [{ type: tool }];
  }
}

function toolOffer(situation: Situation, selection: Selection, tool: Tool, cards: readonly string[]): Offer {
  const { field, seat } = situation;
  if (tool === 'face')
    return facingOffer(situation, selection, figureAt(field, seat).hex, (facing) => ({ type: 'face', facing }));
  const moves = movesOfTool(situation, tool, cards).filter(
    (move) => !whyNot(situation, move) && isTaught(situation, move),
  );
  if (tool === 'scan') {
    const spots = moves.flatMap((move) => (move.type === 'scan' ? [{ hex: move.hex, moves: [move] }] : []));
    return among('scan', spots, selection.hex, ({ hex }) => ({
      scan: { centre: hex, radius: field.options.scanRadius },
    }));
  }
  const charged = field.charges.map((charge) => charge.reactor);
  const sketch = tool === 'detonate' ? { blast: WALKABLE.filter((hex) => isInShockwave(hex, charged)) } : {};
  return { step: tool, spots: [], moves, sketch, warns: tool === 'detonate' && field.units[seat]?.hidden === true };
}

/** What the player can pick now, and what their choice so far comes to. Nothing, while it is not their move. */
export function offerOf(situation: Situation, selection: Selection): Offer | undefined {
  const { field, seat, hand, lesson } = situation;
  if (!awaitedIn(field).includes(seat) || lesson?.length === 0) return undefined;
  if (field.stage !== 'play') return setUpOffer(situation, selection);
  const cards = (selection.cards ?? []).flatMap((index) => hand[index] ?? []);
  if (selection.tool) return toolOffer(situation, selection, selection.tool, cards);
  if (cards[0]) return cardOffer(situation, selection, cards[0]);
  if (field.question) return { step: field.question.kind, spots: [], moves: [], sketch: {} };
  return arrival(situation, 'walk', walksOf(situation), selection.hex);
}
