import type { BetterMove, DatedClaim, TurningPoint, Untruth } from '@foolsgold/bots/review';
import { at, type Seat } from '@foolsgold/rules';
import { claimSentence } from '../../frame/sentences.ts';
import { eventsOf, sceneAt } from '../timeline.ts';
import type { Review } from './context.ts';
import { t } from './words.ts';

/** A move is quoted up to this many sentences. What follows is mostly the next turn. */
const QUOTED = 2;

export function nameOf({ timeline }: Review, seat: Seat | undefined): string {
  return timeline.players[seat ?? -1]?.name ?? '';
}

function quoteClaim({ page, timeline }: Review, claim: DatedClaim): string {
  return claimSentence({ page, scene: sceneAt(timeline, claim.after, 'spectator') }, { ...claim, truth: false });
}

function quoteMove({ page, timeline, final }: Review, position: number): string {
  const events = eventsOf(at(timeline.steps, position - 1), 'spectator');
  return events
    .flatMap((event) => page.describeEvent(event, final) ?? [])
    .slice(0, QUOTED)
    .join(' ');
}

/** What a moment meant, and the move or claim that it is about. */
export interface Telling {
  readonly text: string;
  readonly quote: string;
}

export function tellPoint(review: Review, point: TurningPoint): Telling {
  const { kind, figures, cites, position } = point;
  const names = { name: nameOf(review, point.seat), other: nameOf(review, point.other) };
  const key = `point.${kind}`;
  return {
    text: t.has(key) ? t(key, { ...figures, ...names }) : review.game.describePoint(point, names, review.final),
    quote: cites === 'move' ? quoteMove(review, position) : cites ? quoteClaim(review, cites) : '',
  };
}

export function tellUntruth(review: Review, { claim, kind }: Untruth): Telling {
  return { text: t(`${kind}.why`, { name: nameOf(review, claim.by) }), quote: quoteClaim(review, claim) };
}

export function inOneLine({ text, quote }: Telling): string {
  return `${quote} ${text}`.trim();
}

export interface Comparison {
  readonly better: string;
  readonly made: string;
  /** How many of the moves that were made `made` tells of: as much of the turn as the better moves cover. */
  readonly length: number;
}

export function comparisonOf({ game, timeline }: Review, { position, seat, better, made }: BetterMove): Comparison {
  const scene = sceneAt(timeline, position - 1, seat);
  const phrases = game.describeMoves(better, scene);
  const phrasesOf = (length: number): string[] => game.describeMoves(made.slice(0, length), scene);
  let length = 1;
  while (length < made.length && phrasesOf(length + 1).length <= phrases.length) length += 1;
  const joined = (all: readonly string[]): string => all.reduce((first, next) => t('and-then', { first, next }));
  return { better: joined(phrases), made: joined(phrasesOf(length)), length };
}
