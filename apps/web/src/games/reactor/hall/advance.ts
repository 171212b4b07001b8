import { at, type Seat } from '@foolsgold/rules';
import type { Event, Field, Figure, Unit } from '@foolsgold/rules/reactor';

function withUnit(field: Field, seat: Seat, change: Partial<Unit>): Field {
  return { ...field, units: field.units.with(seat, { ...at(field.units, seat), ...change }) };
}

function withFigure(field: Field, seat: Seat, change: Partial<Figure>): Field {
  const { figure } = at(field.units, seat);
  return figure ? withUnit(field, seat, { figure: { ...figure, ...change } }) : field;
}

/** What the picture shows, one event later. The rest comes from `final` once the events are caught up with. */
export function advance(field: Field, event: Event, final: Field): Field {
  switch (event.type) {
    case 'sided':
      return {
        ...field,
        stage: 'factions',
        units: field.units.map((unit, seat) => ({ ...unit, side: at(event.sides, seat) })),
      };
    case 'picked':
      return withUnit(field, event.seat, { faction: event.faction });
    case 'started':
      return withUnit(field, event.seat, {
        figure: event.figure,
        placed: true,
        trail: [{ hex: event.figure.hex, round: 0, hidden: at(field.units, event.seat).hidden }],
      });
    case 'turn-began':
      return {
        ...withUnit(field, event.seat, { hidden: event.hidden }),
        stage: 'play',
        turn: event.seat,
        round: event.round,
      };
    case 'refilled':
      return withFigure(field, event.seat, { sp: event.sp, stunned: false, slowed: 0, brace: 0 });
    case 'stepped':
    case 'blinked': {
      const { trail, hidden } = at(field.units, event.seat);
      const walked = trail.length === 0 ? trail : [...trail, { hex: event.hex, round: field.round, hidden }];
      return withFigure(withUnit(field, event.seat, { trail: walked }), event.seat, { hex: event.hex, sp: event.sp });
    }
    case 'faced':
      return withFigure(field, event.seat, { facing: event.facing, sp: event.sp });
    case 'planted':
      return { ...field, charges: [...field.charges, { reactor: event.reactor, by: event.seat }] };
    case 'harmed':
    case 'drained':
    case 'returned':
      return withFigure(field, event.seat, { hp: event.hp });
    case 'wounded':
      return withFigure(field, event.seat, { wounds: event.wounds });
    case 'slowed':
      return withFigure(field, event.seat, { slowed: event.sp });
    case 'revealed': {
      const others = field.charges.filter(({ by }) => by !== event.seat);
      const charges = [...others, ...event.charges.map((reactor) => ({ reactor, by: event.seat }))];
      return { ...withUnit(field, event.seat, { hidden: false, figure: event.figure }), charges };
    }
    case 'detonated':
      return { ...field, charges: [], lastRound: final.lastRound, destroyed: [...field.destroyed, ...event.reactors] };
    case 'caught':
      return withUnit(field, event.seat, { caught: true });
    case 'fell':
      return withUnit(field, event.seat, { fallen: true });
    case 'ended':
      return final;
    default:
      return field;
  }
}
