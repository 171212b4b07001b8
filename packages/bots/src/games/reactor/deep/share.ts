import type { Chance } from '@foolsgold/rules';

const GRAIN = 1024;

/** A number from 0 up to 1. */
export function shareFrom(luck: Chance): number {
  return luck.below(GRAIN) / GRAIN;
}
