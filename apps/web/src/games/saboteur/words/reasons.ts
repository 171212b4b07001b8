import type { MadeClaim } from '@foolsgold/protocol';
import type { Event, Target } from '@foolsgold/rules/saboteur';
import { type Cell, pointOf } from '@foolsgold/rules/tunnels';
import { cellName } from '../../tunnels/words/naming.ts';
import { citedEvent, describeRetort, doerOf, targetWords } from '../../tunnels/words/reasons.ts';
import type { MineScene } from '../scene.ts';
import { toolOf } from './naming.ts';
import { t } from './story-words.ts';
import { describeClaim } from './story.ts';

function targetOf(event: Event): Target {
  if (event.type === 'laid') return { kind: 'cell', cell: event.cell };
  return event.type === 'played' ? event.target : { kind: 'self' };
}

function isByGoals(cell: Cell, { shared }: MineScene): boolean {
  return Math.abs(pointOf(cell).x - shared.content.goalDistance) <= 1;
}

export function describeReason(claim: MadeClaim, scene: MineScene): string | undefined {
  const retort = describeRetort(claim, scene, (cited) => describeClaim(cited, scene));
  if (retort !== undefined) return retort;
  const [key, event] = [`reason.${claim.reason?.kind}`, citedEvent(claim, scene.events)];
  if (!event || !t.has(key)) return undefined;
  const [doer, target] = [doerOf(claim, scene), targetOf(event)];
  if (target.kind === 'self') return t(key, doer);
  if (target.kind === 'cell') {
    const isAtGoal = key === 'reason.dead-end' && isByGoals(target.cell, scene);
    return t(isAtGoal ? 'reason.dead-end-at-goal' : key, { ...doer, place: cellName(target.cell) });
  }
  return t(key, {
    ...doer,
    ...targetWords(claim, target.seat, scene),
    tool: 'card' in event ? toolOf(event.card, target) : '',
  });
}
