import type { Rule } from '../rules/rule.ts';
import type { Layer } from './layer.ts';
import { PASSAGE_KINDS } from './passages.ts';
import type { Cue } from './senses.ts';

const LAST_NAME_KIND = PASSAGE_KINDS.indexOf('alias');
/** A rule with less than this share of the leader's total is no rival, and isn't worth weighing. */
const CONTENDER = 0.5;

/** A quick first pass: the rules of a layer that hold most of the question's worth. */
export function shortlist(
  { index }: Layer,
  cuesByGame: readonly (readonly Cue[])[],
  depth: number,
  isAllowed: (rule: Rule) => boolean,
): Rule[] {
  const { rules, postings, passages, ruleGames } = index;
  const totals: number[] = new Array(rules.length).fill(0);
  const strengths: number[] = new Array(rules.length);
  for (const [game, cues] of cuesByGame.entries()) {
    for (const { senses, worth } of cues) {
      if (senses.length > 0) strengths.fill(0);
      for (const { term, strength } of senses) {
        for (let at = postings.starts[term] as number; at < (postings.starts[term + 1] as number); at++) {
          const passage = postings.passages[at] as number;
          const rule = passages.rules[passage] as number;
          if (ruleGames[rule] !== game) continue;
          // A word counts for more in a name, and most in a short one.
          const isName = (passages.kinds[passage] as number) <= LAST_NAME_KIND;
          const weight = isName ? strength * (1 + 1 / (1 + (passages.lengths[passage] as number))) : strength;
          const gain = weight - (strengths[rule] as number);
          if (gain <= 0) continue;
          strengths[rule] = weight;
          (totals[rule] as number) += gain * worth;
        }
      }
    }
  }
  const best = highest(totals, depth, (at) => isAllowed(rules[at] as Rule));
  const bar = (totals[best[0] ?? 0] as number) * CONTENDER;
  return best.filter((at) => (totals[at] as number) >= bar).map((at) => rules[at] as Rule);
}

/** The positions of the highest values above zero, without sorting thousands. */
function highest(values: readonly number[], count: number, isAllowed: (position: number) => boolean): number[] {
  const best: number[] = [];
  let bar = 0;
  for (let position = 0; position < values.length; position++) {
    const value = values[position] as number;
    if (value <= bar || !isAllowed(position)) continue;
    best.splice(best.findLastIndex((other) => (values[other] as number) >= value) + 1, 0, position);
    if (best.length > count) best.pop();
    if (best.length === count) bar = values[best[count - 1] as number] as number;
  }
  return best;
}
