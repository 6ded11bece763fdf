import type { Pack } from '../rules/rule.ts';
import { type FalloutNumbers, readFalloutNumbers } from './fallout-factions/numbers.ts';
import { type InfinityNumbers, readInfinityNumbers } from './infinity/numbers.ts';
import { type KillTeamNumbers, readKillTeamNumbers } from './kill-team/numbers.ts';

export interface GameNumbers {
  killTeam: KillTeamNumbers;
  infinity: InfinityNumbers;
  fallout: FalloutNumbers;
}

/** Throws a PackError when a pack lacks a number that a calculator needs. */
export function readGameNumbers(packs: readonly Pack[]): GameNumbers {
  return {
    killTeam: readKillTeamNumbers(packs),
    infinity: readInfinityNumbers(packs),
    fallout: readFalloutNumbers(packs),
  };
}
