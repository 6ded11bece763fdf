import type { Rule } from '../rules/rule.ts';
import { isName, type Match, worthIn, worthInOrder } from './evidence.ts';
import { isServers } from './passages.ts';
import type { Cue } from './senses.ts';
import { BLEND, STANDING } from './weights.ts';

type Parts = Record<keyof typeof BLEND, number>;

const PARTS = Object.keys(BLEND) as (keyof Parts)[];
/** A word is half a theme of the rule at this many uses. A word of its name nearly is one. */
const HALF_THEME = 0.5;
const NAME_AS_THEME = 0.9;
/** Below 1, so that a passage may say a little more than was asked. */
const UNSAID_COST = 0.8;
/** A title beats an alias that fits as well. */
const ALIAS = 0.95;
/** Nobody wrote asks for a server's own rules, so a full name and one statement together stand in for one. */
const IMPLIED_ASK = 0.9;

/** A rule, weighed against a question. */
export interface Hit {
  rule: Rule;
  score: number;
  parts: Parts;
  /** The worth of the whole question. */
  total: number;
  cues: readonly Cue[];
  matches: readonly Match[];
  /** By cue: how well the rule's names match it. */
  inName: readonly number[];
  /** By cue: how well any of the rule matches it. */
  inRule: readonly number[];
}

export function weigh(rule: Rule, matches: readonly Match[], cues: readonly Cue[]): Hit {
  const inName = cues.map(() => 0);
  const inRule = cues.map(() => 0);
  const uses = cues.map(() => 0);
  const parts = { explained: 0, theme: 0, statement: 0, phrasing: 0, order: 0, name: 0 };
  let nameSaid = 0;

  for (const match of matches) {
    const worth = worthIn(match, cues);
    parts.phrasing = Math.max(parts.phrasing, worth * match.said ** UNSAID_COST);
    parts.order = Math.max(parts.order, worthInOrder(match, cues));
    raise(inRule, match);
    for (const { cue, strength } of match.finds) (uses[cue] as number) += strength;
    if (!isName(match)) continue;
    raise(inName, match);
    parts.name = Math.max(parts.name, worth * match.said ** 2 * (match.kind === 'alias' ? ALIAS : 1));
    nameSaid = Math.max(nameSaid, match.said);
  }

  let total = 0;
  for (let cue = 0; cue < cues.length; cue++) {
    const { worth } = cues[cue] as Cue;
    const count = uses[cue] as number;
    const found = worth * (inRule[cue] as number);
    total += worth;
    parts.explained += found;
    parts.theme += found * Math.max(count / (count + HALF_THEME), (inName[cue] as number) * NAME_AS_THEME);
  }
  parts.statement = bestStatement(matches, cues, inName);
  if (isServers(rule.source)) parts.phrasing = Math.max(parts.phrasing, parts.statement * nameSaid ** 2 * IMPLIED_ASK);

  let score = 0;
  for (const part of PARTS) {
    parts[part] /= total;
    score += BLEND[part] * parts[part];
  }
  return { rule, score: score * STANDING[rule.source.standing], parts, total, cues, matches, inName, inRule };
}

/** The most worth that one statement holds, with its asks and the rule's names. */
function bestStatement(matches: readonly Match[], cues: readonly Cue[], inName: readonly number[]): number {
  let best = 0;
  let held = inName.slice();
  for (let at = 0; at < matches.length; at++) {
    const match = matches[at] as Match;
    raise(held, match);
    if (matches[at + 1]?.statement === match.statement) continue;
    best = Math.max(best, worthOf(held, cues));
    held = inName.slice();
  }
  return best;
}

/** `strengths` is by cue. */
export function worthOf(strengths: readonly number[], cues: readonly Cue[]): number {
  let worth = 0;
  for (let cue = 0; cue < cues.length; cue++) worth += (cues[cue] as Cue).worth * (strengths[cue] as number);
  return worth;
}

export function raise(best: number[], { finds }: Match): void {
  for (const { cue, strength } of finds) best[cue] = Math.max(best[cue] as number, strength);
}
