// What a bot could say. It is worked out from the minutes alone, so no reason can tell of anything private.
import { at, type Claim, type ClaimReason, type Seat } from '@foolsgold/rules';
import { best } from '../best.ts';
import { type Deed, isSameMatter, type Minutes, type Remark, type Said, type Talker } from './talker.ts';

/** An accusation or a vouching, with its reason. */
export interface Line {
  readonly about: Seat;
  readonly accuses: boolean;
  /** If it backs another's claim: that claim's own word. */
  readonly says?: string;
  readonly reason: ClaimReason;
  /** How much the reason would weigh with an onlooker, from 0 to 1. */
  readonly force: number;
  /** How much it is worth hearing: more if its deed is fresh, and less if others have said the same. */
  readonly news: number;
}

/** A deed counts for half as much news after this many events, which is about three turns. */
const FRESH_EVENTS = 12;
/** What a line loses in news for each seat that has already said so. */
const STALE = 1.4;
/** An answer cites a deed only if it has more force than this. */
const TELLING = 0.3;

export class Lines {
  private readonly talker: Talker;
  private readonly minutes: Minutes;
  private readonly seat: Seat;
  private readonly offered: readonly Claim[];
  private readonly deeds: readonly Deed[];
  /** Each seat's latest claim about each thing in this deal. */
  private readonly standing: readonly Said[];

  constructor(talker: Talker, minutes: Minutes, seat: Seat) {
    [this.talker, this.minutes, this.seat] = [talker, minutes, seat];
    this.offered = minutes.game.claims(minutes.shared);
    this.deeds = talker.deedsIn(minutes);
    const said = minutes.claims.filter(({ round }) => round === this.offered[0]?.round);
    this.standing = [...new Map(said.map((claim) => [`${claim.by} ${claim.about}`, claim])).values()];
  }

  /** Whoever has looked stands by its report: a change of word would be a change of the bot's play. */
  testimony(answers: number): Remark | undefined {
    const claim = at(this.minutes.claims, answers);
    const report = this.standing.find((each) => each.by === this.seat && isSameMatter(each, claim));
    const event = this.talker.lookIn(this.minutes, this.seat, claim.about);
    if (!report || event === undefined) return undefined;
    const offer = this.offered.find((each) => isSameMatter(each, report) && each.says === report.says);
    return offer && { ...offer, reason: { kind: 'looked', event, claim: answers } };
  }

  /** One line for each side of the matter. A seat that is accused itself has only its defence. */
  answers(index: number): Line[] {
    const { by, about, says } = at(this.minutes.claims, index);
    if (about === this.seat) return [this.defence(index)];
    const hasLooked = this.talker.hasLooked(this.minutes.shared, by, about);
    const bare = (subject: Seat, accuses: boolean, kind: string): Line => ({
      about: subject,
      accuses,
      reason: { kind, claim: index },
      force: 0,
      news: 0,
    });
    if (typeof about !== 'number') {
      return hasLooked ? [bare(by, false, 'agrees'), bare(by, true, 'doubts')] : [bare(by, true, 'unseen')];
    }
    return [true, false].map((accuses) => {
      const cited = this.strongest(about, accuses);
      const agrees = accuses === (says === 'saboteur');
      const line =
        cited && cited.force > TELLING
          ? { ...cited, reason: { ...cited.reason, claim: index } }
          : bare(about, accuses, agrees ? 'agrees' : 'doubts');
      return agrees ? { ...line, says } : line;
    });
  }

  /** None repeats this seat's word or a reason that has been given. */
  unasked(): Line[] {
    const { minutes, seat } = this;
    const isNew = ({ about, accuses, reason }: Line): boolean =>
      !this.standing.some(
        (old) =>
          old.about === about &&
          ((old.by === seat && (old.says === 'saboteur') === accuses) ||
            (old.reason?.kind === reason.kind && old.reason.event === reason.event)),
      );
    const lines = [...this.deeds.map((deed) => this.lineOf(deed)), ...this.lies()].filter(
      (line) => line.about !== seat && isNew(line),
    );
    const charge = this.standing.findLast(({ about, says }) => about === seat && says === 'saboteur');
    const hasDenied = this.standing.some(({ by, about }) => by === seat && about === seat);
    if (charge && !hasDenied) lines.push(this.defence(minutes.claims.indexOf(charge)));
    // `sharp` takes a claim by someone who has looked as a report, which a hunch must not pass for or replace.
    return lines.filter(
      ({ about }) =>
        this.offered.some((offer) => offer.about === about) && !this.talker.hasLooked(minutes.shared, seat, about),
    );
  }

  private defence(claim: number): Line {
    const cited = this.strongest(this.seat, false);
    const reason = { ...(cited?.reason ?? { kind: 'denies' }), claim };
    return { about: this.seat, accuses: false, reason, force: cited?.force ?? 0, news: 1 };
  }

  private strongest(about: Seat, accuses: boolean): Line | undefined {
    const deeds = this.deeds.filter(({ by, guilt }) => by === about && guilt > 0 === accuses);
    const deed = best(deeds.toReversed(), ({ guilt }) => Math.abs(guilt));
    return deed && this.lineOf(deed);
  }

  private lineOf({ by, kind, event, guilt }: Deed): Line {
    const freshness = 0.5 ** ((this.minutes.events.length - event) / FRESH_EVENTS);
    const [accuses, force] = [guilt > 0, Math.abs(guilt)];
    return { about: by, accuses, reason: { kind, event }, force, news: freshness - this.staleness(by, accuses) };
  }

  /** Claims about goals that have proved false, or that go against this seat's own report. */
  private lies(): Line[] {
    const { talker, minutes, seat } = this;
    return this.standing.flatMap((claim) => {
      const { by, about, says } = claim;
      if (typeof about === 'number') return [];
      const isDisputed =
        talker.hasLooked(minutes.shared, seat, about) &&
        this.offered.some((offer) => offer.about === about) &&
        this.standing.some((own) => own.by === seat && own.about === about && own.says !== says);
      if (!isDisputed && !talker.isRefuted(minutes.shared, claim)) return [];
      const reason = { kind: isDisputed ? 'contradicts' : 'lied', claim: minutes.claims.indexOf(claim) };
      return { about: by, accuses: true, reason, force: isDisputed ? 0.7 : 1, news: 0.5 - this.staleness(by, true) };
    });
  }

  private staleness(seat: Seat, accuses: boolean): number {
    return (
      STALE * this.standing.filter(({ about, says }) => about === seat && (says === 'saboteur') === accuses).length
    );
  }
}
