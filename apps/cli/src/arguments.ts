import { type Game, InputError } from '@foolsgold/rules';
import { findGame, games } from '@foolsgold/rules/games';
import { InvalidArgumentError } from 'commander';

/** Reads a flag's value as a whole number within limits. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export function jsonValue(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('Expected JSON.');
  }
}

/** Throws an `InputError`. */
export function gameNamed(id: string, among: readonly Game[], flag = ''): Game {
  const game = findGame(id.trim().toLowerCase(), undefined, among);
  if (game) return game;
  const known = [...new Set(among.map((each) => each.id))].join(', ');
  throw new InputError([], `${flag}there is no game ${JSON.stringify(id)}; the games are ${known}`);
}

/** The game that `--game` names, if it can seat `--players`. Throws an `InputError`. */
export function gameFor(id: string, players: number, among: readonly Game[] = games): Game {
  const game = gameNamed(id, among, '--game: ');
  const { min, max } = game.players;
  if (players < min || players > max) throw new InputError([], `--players: ${game.id} is for ${min} to ${max} players`);
  return game;
}
