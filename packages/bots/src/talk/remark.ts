import { at, type Chance } from '@foolsgold/rules';
import { best } from '../best.ts';
import type { Sight } from '../bot.ts';
import type { Floor } from './floor.ts';
import { type Line, Lines } from './lines.ts';
import type { Minutes, Remark, Talker } from './talker.ts';

/** What a framing costs in any case: it is a lie that can come out. */
const RISK = 0.25;
/** How much of what an onlooking bot suspects is taken to be noticed by people. */
const NOTICED = 0.6;
/** What it is worth to say as any onlooker would, for one who would rather mislead. */
const COVER = 0.45;

/** For each seat, the chance that it is a saboteur. */
interface Suspicions {
  readonly own: readonly number[];
  readonly onlooker: readonly number[];
}

/** How well a line fits these suspicions, up to about 1. Its subject is set against a typical seat that is still in doubt. */
function honestyOf({ about, accuses }: Line, suspicions: readonly number[]): number {
  const others = suspicions.filter((chance, seat) => seat !== about && chance > 0 && chance < 1).sort((a, b) => a - b);
  const [suspicion, typical = 0.5] = [at(suspicions, about), others[Math.floor(others.length / 2)]];
  const lean = (suspicion - typical) / (suspicion > typical ? 1 - typical : typical);
  // To accuse takes more than to vouch, and is worth more when it is well founded.
  return accuses ? lean - 0.1 : -0.45 * lean;
}

/** Framing pays if the speaker is trusted, its victim is likely innocent, and the charge could stick. */
function gainOfFraming({ about, force }: Line, speaker: number, { own, onlooker }: Suspicions): number {
  const sticks = Math.min(1, 0.25 + at(onlooker, about) + force / 2);
  return 2 * (1 - NOTICED * at(onlooker, speaker)) * (1 - at(own, about)) * sticks - RISK;
}

function worthOf(talker: Talker, sight: Sight, suspicions: Suspicions, line: Line): number {
  const { seat } = sight.view;
  const { about, accuses } = line;
  // A defence is worth making with a good deed to show, and while anyone might still believe it.
  if (about === seat) return 0.4 * line.force + 0.6 * (1 - at(suspicions.onlooker, seat));
  if (talker.isCandid(sight, about)) return honestyOf(line, suspicions.own);
  const cover = COVER * honestyOf(line, suspicions.onlooker);
  return accuses ? Math.max(cover, gainOfFraming(line, seat, suspicions)) : cover;
}

/**
 * What the bot that has the floor says. Its sight only chooses among lines that any spectator could list, and it is
 * silent only if there are none.
 */
export function remarkOf(
  talker: Talker,
  minutes: Minutes,
  floor: Floor,
  sight: Sight,
  chance: Chance,
): Remark | undefined {
  const { answers } = floor;
  const lines = new Lines(talker, minutes, floor.seat);
  const testimony = answers === undefined ? undefined : lines.testimony(answers);
  if (testimony) return testimony;
  const choices = answers === undefined ? lines.unasked() : lines.answers(answers);
  if (choices.length === 0) return undefined;

  const { game, shared, events, claims } = minutes;
  const suspicions = {
    own: talker.suspicionsIn({ ...sight.view, events: sight.events, claims }),
    onlooker: talker.suspicionsIn({ shared, seat: null, own: null, events, claims }),
  };
  const appealOf = ({ force, news }: Line): number => 0.15 * force + 0.25 * news + chance.below(100) / 1000;
  const line = best(
    choices,
    (each) => worthOf(talker, sight, suspicions, each) + (answers === undefined ? appealOf(each) : 0),
  );
  if (!line) return undefined;
  const says = line.says ?? (line.accuses ? 'saboteur' : talker.goodNameFor(sight, line.about, chance));
  const claim = game.claims(shared).find((offer) => offer.about === line.about && offer.says === says);
  return claim && { ...claim, reason: line.reason };
}
