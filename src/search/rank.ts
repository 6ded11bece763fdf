import type { Rule } from '../rules/rule.ts';
import { appliesTo, matchesIn } from './evidence.ts';
import type { Layer } from './layer.ts';
import { isAmendment, PASSAGE_KINDS } from './passages.ts';
import { type Clue, type Sense, sensesOf, worthOf } from './question.ts';
import { admits, latest, type Scope } from './scope.ts';
import { type Hit, weigh } from './score.ts';
import { STRENGTH } from './weights.ts';

const LAST_NAME_KIND = PASSAGE_KINDS.indexOf('alias');

/** The question, in the terms of one layer. Both lists are by clue. */
interface View {
  layer: Layer;
  senses: Sense[][];
  worths: number[];
}

/** Weighs up to `depth` of each layer's likeliest rules, and returns them best first. */
export function rank(clues: readonly Clue[], scope: Scope, depth: number): Hit[] {
  // Each layer values words by its own rules, so that an upload can't change how the shipped rules rank.
  const views = scope.layers.map((layer): View => {
    const senses = clues.map((clue) => sensesOf(clue, layer));
    return { layer, senses, worths: clues.map((clue, at) => worthOf(clue, senses[at] as Sense[], layer)) };
  });
  const ids = new Set(views.flatMap((view) => shortlist(view, scope, depth)));
  return [...ids].map((id) => hitFor(latest(scope, id) as Rule, views)).sort((a, b) => b.score - a.score);
}

function hitFor(rule: Rule, views: readonly View[]): Hit {
  const holders = views.filter(({ layer }) => layer.ruleWith(rule.id));
  const used = isAmendment(rule) ? holders : holders.slice(-1);
  const matches = used.flatMap(({ layer, senses }) =>
    matchesIn(layer, layer.index.positions.get(rule.id) as number, senses),
  );
  return weigh(rule, matches, (used[0] as View).worths);
}

/** A quick first pass: the ids of the rules that hold most of the question's worth. */
function shortlist({ layer, senses, worths }: View, scope: Scope, depth: number): string[] {
  const { rules, postings, passages } = layer.index;
  const totals: number[] = new Array(rules.length).fill(0);
  const strengths: number[] = new Array(rules.length);
  for (const [clue, worth] of worths.entries()) {
    strengths.fill(0);
    for (const sense of senses[clue] as Sense[]) {
      for (let at = postings.starts[sense.term] as number; at < (postings.starts[sense.term + 1] as number); at++) {
        const passage = postings.passages[at] as number;
        const rule = passages.rules[passage] as number;
        const isName = (passages.kinds[passage] as number) <= LAST_NAME_KIND;
        const strength = isName ? 1 + 1 / (1 + (passages.lengths[passage] as number)) : STRENGTH.synonym;
        const gain = strength - (strengths[rule] as number);
        if (gain <= 0 || !appliesTo(sense, rules[rule] as Rule)) continue;
        strengths[rule] = strength;
        (totals[rule] as number) += gain * worth;
      }
    }
  }
  return highest(totals, depth, (at) => admits(scope, rules[at] as Rule)).map((at) => (rules[at] as Rule).id);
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
