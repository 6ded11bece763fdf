import type { Rule } from '../rules/rule.ts';
import type { Layer } from './layer.ts';
import { PASSAGE_KINDS, type PassageKind } from './passages.ts';
import { MASK_BITS, seek } from './postings.ts';
import type { Sense } from './question.ts';

/** How one passage meets the question. */
export interface Match {
  kind: PassageKind;
  statement: number;
  /** By clue: how well the passage matches it, from 0 to 1. */
  strengths: number[];
  length: number;
  mask: number;
}

export function appliesTo({ game }: Sense, { source }: Rule): boolean {
  return !game || source.standing === 'house' || source.game?.id === game;
}

/** The passages of one rule that match any clue. `senses` is by clue. */
export function matchesIn({ index }: Layer, position: number, senses: readonly (readonly Sense[])[]): Match[] {
  const { postings, passages } = index;
  const first = passages.starts[position] as number;
  const end = passages.starts[position + 1] as number;
  const byPassage = new Map<number, Match>();
  for (let clue = 0; clue < senses.length; clue++) {
    for (const sense of senses[clue] as readonly Sense[]) {
      if (!appliesTo(sense, index.rules[position] as Rule)) continue;
      const stop = postings.starts[sense.term + 1] as number;
      for (let at = seek(postings, sense.term, first); at < stop; at++) {
        const passage = postings.passages[at] as number;
        if (passage >= end) break;
        let match = byPassage.get(passage);
        if (!match) {
          match = {
            kind: PASSAGE_KINDS[passages.kinds[passage] as number] as PassageKind,
            statement: passages.statements[passage] as number,
            strengths: senses.map(() => 0),
            length: passages.lengths[passage] as number,
            mask: 0,
          };
          byPassage.set(passage, match);
        }
        match.strengths[clue] = Math.max(match.strengths[clue] as number, sense.strength);
        match.mask |= postings.masks[at] as number;
      }
    }
  }
  return [...byPassage.values()];
}

/** The share of a passage's content words that the question holds. */
export function shareSaid({ mask, length }: Match): number {
  let said = 0;
  for (let bit = 0; bit < MASK_BITS; bit++) said += (mask >> bit) & 1;
  return length === 0 ? 0 : said / length;
}
