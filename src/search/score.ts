import type { Rule } from '../rules/rule.ts';
import { isName, type Match, worthIn, worthInOrder } from './evidence.ts';
import type { Cue } from './senses.ts';
import { BLEND, STANDING, STRENGTH } from './weights.ts';

/** A rule, weighed against a question. */
export interface Hit {
  rule: Rule;
  score: number;
  parts: Record<keyof typeof BLEND, number>;
  cues: readonly Cue[];
  matches: readonly Match[];
  /** By cue: how well the rule's names match it. */
  inName: readonly number[];
  /** By cue: how well any of the rule matches it. */
  inRule: readonly number[];
}

export function weigh(rule: Rule, matches: readonly Match[], cues: readonly Cue[]): Hit {
  const total = cues.reduce((sum, { worth }) => sum + worth, 0) || 1;
  const inName = cues.map(() => 0);
  const inRule = cues.map(() => 0);
  const uses = cues.map(() => 0);
  const parts = { theme: 0, subject: 0, statement: 0, phrasing: 0, order: 0, name: 0, named: 0 };

  for (const match of matches) {
    const share = worthIn(match, cues) / total;
    parts.phrasing = Math.max(parts.phrasing, share * match.said ** STRENGTH.saidPower);
    parts.order = Math.max(parts.order, worthInOrder(match, cues) / total);
    raise(inRule, match);
    for (const { cue, strength } of match.finds) (uses[cue] as number) += strength;
    if (!isName(match)) continue;
    raise(inName, match);
    parts.name = Math.max(parts.name, match.said ** 2 * share);
    parts.named = Math.max(parts.named, match.said ** 2 * Math.sqrt(share));
  }
  for (const [cue, { worth }] of cues.entries()) {
    const count = uses[cue] as number;
    const weight = Math.max(count / (count + STRENGTH.halfTheme), (inName[cue] as number) * STRENGTH.nameAsTheme);
    parts.theme += (worth * (inRule[cue] as number) * weight) / total;
    parts.subject += (worth * (inRule[cue] as number)) / total;
  }
  parts.statement = bestStatement(matches, cues, inName) / total;

  let score = 0;
  for (const part of PARTS) score += BLEND[part] * parts[part];
  return { rule, score: score * STANDING[rule.source.standing], parts, cues, matches, inName, inRule };
}

const PARTS = Object.keys(BLEND) as (keyof typeof BLEND)[];

/** The most worth that one statement holds, with its asks and the rule's names. */
function bestStatement(matches: readonly Match[], cues: readonly Cue[], inName: readonly number[]): number {
  let best = 0;
  let held = [...inName];
  for (const [at, match] of matches.entries()) {
    raise(held, match);
    if (matches[at + 1]?.statement === match.statement) continue;
    best = Math.max(
      best,
      cues.reduce((sum, { worth }, cue) => sum + worth * (held[cue] as number), 0),
    );
    held = [...inName];
  }
  return best;
}

export function raise(best: number[], { finds }: Match): void {
  for (const { cue, strength } of finds) best[cue] = Math.max(best[cue] as number, strength);
}
