// Who speaks next. No role or hand has a say in it, so how often and how soon a bot speaks tells nothing of them.
import { at, type Chance, type Claim, type Seat, seededChance } from '@foolsgold/rules';
import { isSameMatter, type Minutes, type Said, type Talker } from './talker.ts';

export interface Company {
  /** The bots that may speak. */
  readonly talkers: readonly Seat[];
  /** Those whose claims are answered. No talker is among them, so no answer is ever answered. */
  readonly people: readonly Seat[];
}

export interface Floor {
  readonly seat: Seat;
  /** The index of the claim that it answers, unless it speaks unasked. */
  readonly answers?: number;
}

/** After a remark, this many turns pass before a bot speaks unasked. */
const QUIET_TURNS = 3;
/** The chance in a hundred that one then does, after a turn. */
const URGE = { calm: 20, stirred: 75 };
/** In one deal, a bot that has made this many remarks speaks only to answer, and at the second number not at all. */
const MOST_REMARKS = { unasked: 2, answering: 8 };
/** How often one person is answered. */
const MOST_ANSWERS = { inDeal: 6, betweenMoves: 2 };
/** A claim that has gone unanswered for this many turns is let go. */
const STALE_TURNS = 12;

class Rota {
  private readonly talker: Talker;
  private readonly minutes: Minutes;
  private readonly company: Company;
  private readonly offered: readonly Claim[];
  /** The claims of this deal. */
  private readonly said: readonly Said[];

  constructor(talker: Talker, minutes: Minutes, company: Company) {
    [this.talker, this.minutes, this.company] = [talker, minutes, company];
    this.offered = minutes.game.claims(minutes.shared);
    this.said = minutes.claims.filter(({ round }) => round === this.offered[0]?.round);
  }

  answer(): Floor | undefined {
    const { talker, minutes, company } = this;
    const answers = minutes.claims.findLastIndex(({ by, reason }) => reason || company.people.includes(by));
    const claim = minutes.claims[answers];
    if (!claim || claim.reason || !this.deservesAnswer(claim)) return undefined;

    const { about, by, says } = claim;
    const able = company.talkers.filter((seat) => this.countOf(seat) < MOST_REMARKS.answering);
    const accused = able.filter((seat) => seat === about && says === 'saboteur');
    const witnesses = able.filter(
      (seat) =>
        talker.lookIn(minutes, seat, about) !== undefined &&
        this.said.some((report) => report.by === seat && report.about === about),
    );
    // Who has not seen a goal can only say what it thinks of the speaker.
    const subject = typeof about === 'number' ? about : by;
    const others = this.isOpen(subject)
      ? able.filter((seat) => seat !== subject && !talker.hasLooked(minutes.shared, seat, subject))
      : [];
    const seats = [accused, witnesses, others].find(({ length }) => length > 0);
    return seats && { seat: this.quietestOf(seats, this.lot()), answers };
  }

  unasked(): Floor | undefined {
    const { talker, minutes, company } = this;
    const able = company.talkers.filter((seat) => this.countOf(seat) < MOST_REMARKS.unasked);
    const quiet = minutes.moves - (minutes.claims.findLast(({ reason }) => reason)?.after ?? 0);
    if (quiet < QUIET_TURNS * talker.movesInTurn || minutes.claims.at(-1)?.after === minutes.moves) return undefined;
    if (able.length === 0 || this.offered.length === 0) return undefined;
    const lull = talker.lullIn(minutes);
    if (!lull) return undefined;
    const lot = this.lot();
    return lot.below(100) < URGE[lull] ? { seat: this.quietestOf(able, lot) } : undefined;
  }

  private deservesAnswer(claim: Said): boolean {
    const { claims, moves } = this.minutes;
    if (moves - claim.after > STALE_TURNS * this.talker.movesInTurn) return false;
    const given = this.said.flatMap(({ reason, after }) => {
      const to = reason?.claim === undefined ? undefined : at(claims, reason.claim);
      return to?.by === claim.by ? [{ to, after }] : [];
    });
    return (
      this.offered.some((offer) => isSameMatter(offer, claim)) &&
      given.length < MOST_ANSWERS.inDeal &&
      given.filter(({ after }) => after >= claim.after).length < MOST_ANSWERS.betweenMoves &&
      !given.some(({ to }) => isSameMatter(to, claim) && to.says === claim.says)
    );
  }

  private isOpen(seat: Seat): boolean {
    return this.offered.some(({ about }) => about === seat);
  }

  /** Reports of a look are not counted: some roles look sooner than others, and the order of speakers would show it. */
  private countOf(seat: Seat): number {
    return this.said.filter(({ by, reason }) => by === seat && reason).length;
  }

  private quietestOf(seats: readonly Seat[], lot: Chance): Seat {
    const least = Math.min(...seats.map((seat) => this.countOf(seat)));
    return lot.pick(seats.filter((seat) => this.countOf(seat) === least));
  }

  /** Drawn from the position, so that a pause or a restart draws the same again. */
  private lot(): Chance {
    const { moves, claims, events } = this.minutes;
    return seededChance(JSON.stringify([moves, claims.length, events.slice(-12)]));
  }
}

/** The bot that speaks at this position, if any. A person's claim comes first. */
export function floorIn(talker: Talker, minutes: Minutes, company: Company): Floor | undefined {
  // With two at the table, the only listener is the opponent.
  if (company.talkers.length === 0 || minutes.seats < 3) return undefined;
  const rota = new Rota(talker, minutes, company);
  return rota.answer() ?? rota.unasked();
}
