// What one ranking of teams does to their players' skills, and to what is known of each role's edge.
import { at, distinct } from '@foolsgold/rules';
import { rate } from 'openskill';
import type { Skill } from './scale.ts';

/** The luck in one team's performance, which with little else in doubt gives Elo's scale. */
const BETA = 123;
/** The doubt that each contest adds, so that a rating can follow a player who improves, and an edge a club that learns. */
const SKILL_DRIFT = 6;
const EDGE_DRIFT = 6;

/** How many points a role is worth to its team, before any match has shown it. */
export const UNKNOWN_EDGE: Skill = { mu: 0, sigma: 250 };

export interface Contestant {
  readonly skill: Skill;
  /** Those with one number play together. */
  readonly team: number;
  /** The lowest is the best. It is the same for a whole team. */
  readonly rank: number;
  /** The names of the edges that they played with: one for each round. */
  readonly edges: readonly string[];
  readonly forfeit: boolean;
}

export interface Verdict {
  /** In the order of the contestants. */
  readonly skills: readonly Skill[];
  /** Those that have changed. */
  readonly edges: ReadonlyMap<string, Skill>;
}

type EdgeOf = (name: string) => Skill;

function drifted({ mu, sigma }: Skill, drift: number): Skill {
  return { mu, sigma: Math.sqrt(sigma * sigma + drift * drift) };
}

/** Plackett-Luce. Its default `gamma` would keep everyone at a large table provisional for a hundred matches. */
function ranked(teams: readonly Skill[][], rank: number[]): Skill[][] {
  return rate(teams, { rank, beta: BETA, tau: 0, gamma: () => 1 });
}

/** By team: how much more of an edge it had than the average team. What all have alike decides nothing. */
function weightsOf(teams: readonly Contestant[][], name: string): number[] {
  const shareOf = ({ edges }: Contestant): number => edges.filter((edge) => edge === name).length / (edges.length || 1);
  const amounts = teams.map((team) => team.reduce((sum, member) => sum + shareOf(member), 0));
  const mean = amounts.reduce((sum, amount) => sum + amount, 0) / teams.length;
  return amounts.map((amount) => (Math.abs(amount - mean) < 1e-9 ? 0 : amount - mean));
}

/** Each edge joins each team as one more member, scaled by its weight, and so is learned just as a player's skill is. */
function asRanked(all: readonly Contestant[], edgeOf: EdgeOf): Verdict {
  const teams = distinct(all.map(({ team }) => team)).map((id) => all.filter(({ team }) => team === id));
  if (teams.length < 2) return { skills: all.map(({ skill }) => skill), edges: new Map() };
  const edges = distinct(all.flatMap((one) => one.edges))
    .map((name) => ({ name, weights: weightsOf(teams, name), ...drifted(edgeOf(name), EDGE_DRIFT) }))
    .filter(({ weights }) => weights.some((weight) => weight !== 0));
  const after = ranked(
    teams.map((team, index) => [
      ...edges.map(({ weights, mu, sigma }) => ({
        mu: mu * at(weights, index),
        sigma: sigma * Math.abs(at(weights, index)),
      })),
      ...team.map(({ skill }) => drifted(skill, SKILL_DRIFT)),
    ]),
    // A team that has left altogether is last, however its bots did.
    teams.map((team) => (team.every(({ forfeit }) => forfeit) ? all.length : at(team, 0).rank)),
  );
  const learned = edges.map(({ name, weights, ...before }, column): [string, Skill] => {
    let { mu, sigma } = before;
    for (const [index, weight] of weights.entries()) {
      if (weight === 0) continue;
      const member = at(at(after, index), column);
      mu += member.mu / weight - before.mu;
      sigma *= member.sigma / Math.abs(weight) / before.sigma;
    }
    return [name, { mu, sigma }];
  });
  const skillOf = (one: Contestant): Skill => {
    const index = teams.findIndex((team) => team.includes(one));
    return at(at(after, index), edges.length + at(teams, index).indexOf(one));
  };
  return { skills: all.map(skillOf), edges: new Map(learned) };
}

/** The mean of one who has come in behind each of the others. */
function asLast(all: readonly Contestant[], last: Contestant): number {
  const order = [...all.filter((one) => one !== last), last];
  const teams = order.map(({ skill }) => [drifted(skill, SKILL_DRIFT)]);
  return at(at(ranked(teams, [...order.keys()]), order.length - 1), 0).mu;
}

/**
 * Ranks are below the number of contestants. A forfeit costs what the result costs or what the last place would,
 * whichever is more. It makes that rating no surer, and teaches nothing about the roles.
 */
export function rateContest(all: readonly Contestant[], edgeOf: EdgeOf): Verdict {
  const verdict = asRanked(all, edgeOf);
  if (!all.some(({ forfeit }) => forfeit)) return verdict;
  const skills = all.map((one, index) => {
    const skill = at(verdict.skills, index);
    return one.forfeit ? { mu: Math.min(skill.mu, asLast(all, one)), sigma: one.skill.sigma } : skill;
  });
  return { skills, edges: new Map() };
}
