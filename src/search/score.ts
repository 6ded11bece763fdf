import type { Rule } from '../rules/rule.ts';
import { isName, isWordForWord, type Match, worthIn, worthInOrder } from './evidence.ts';
import { isServers } from './passages.ts';
import type { Cue } from './senses.ts';
import { BLEND, STANDING } from './weights.ts';

type Parts = Record<keyof typeof BLEND, number>;

/** A word is half a theme of the rule at this many uses. A word of its name nearly is one. */
const HALF_THEME = 0.5;
const NAME_AS_THEME = 0.9;
/** Below 1, so that a passage may say a little more than was asked. */
const UNSAID_COST = 0.8;
/** A title beats an alias that fits as well. */
const ALIAS = 0.95;
/** Nobody wrote asks for a server's own rules, so a full name and one statement together stand in for one. */
const IMPLIED_ASK = 0.9;

/** Settles questions that differ only in order, as "swimmers shoot" and "shoot swimmers" do. */
const WORD_FOR_WORD = 0.2;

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
  const inRule = inName.slice();
  const uses = inName.slice();
  let [phrasing, order, name, nameSaid] = [0, 0, 0, 0];

  for (const match of matches) {
    const worth = worthIn(match, cues);
    // Most passages can't beat the best so far, and the power is the costliest step here.
    if (worth > phrasing) phrasing = Math.max(phrasing, worth * match.said ** UNSAID_COST);
    if (match.finds.length > 1) order = Math.max(order, worthInOrder(match, cues));
    raise(inRule, match);
    for (const { cue, strength } of match.finds) (uses[cue] as number) += strength;
    if (!isName(match)) continue;
    raise(inName, match);
    name = Math.max(name, worth * match.said ** 2 * (match.kind === 'alias' ? ALIAS : 1));
    nameSaid = Math.max(nameSaid, match.said);
  }

  let [total, explained, theme] = [0, 0, 0];
  for (let cue = 0; cue < cues.length; cue++) {
    const { worth } = cues[cue] as Cue;
    const count = uses[cue] as number;
    const found = worth * (inRule[cue] as number);
    total += worth;
    explained += found;
    theme += found * Math.max(count / (count + HALF_THEME), (inName[cue] as number) * NAME_AS_THEME);
  }
  const statement = bestStatement(matches, cues, inName);
  if (isServers(rule.source)) phrasing = Math.max(phrasing, statement * nameSaid ** 2 * IMPLIED_ASK);

  const parts: Parts = {
    explained: explained / total,
    theme: theme / total,
    statement: statement / total,
    phrasing: phrasing / total,
    order: order / total,
    name: name / total,
  };
  const isAsked = matches.some((match) => isWordForWord(match, cues));
  const score = (blend(parts) + (isAsked ? WORD_FOR_WORD : 0)) * STANDING[rule.source.standing];
  return { rule, score, parts, total, cues, matches, inName, inRule };
}

function blend({ explained, theme, statement, phrasing, order, name }: Parts): number {
  return (
    BLEND.explained * explained +
    BLEND.theme * theme +
    BLEND.statement * statement +
    BLEND.phrasing * phrasing +
    BLEND.order * order +
    BLEND.name * name
  );
}

/** The most worth that one statement holds, with its asks and the rule's names. */
function bestStatement(matches: readonly Match[], cues: readonly Cue[], inName: readonly number[]): number {
  let best = 0;
  const held = inName.slice();
  for (let at = 0; at < matches.length; at++) {
    const match = matches[at] as Match;
    raise(held, match);
    if (matches[at + 1]?.statement === match.statement) continue;
    best = Math.max(best, worthOf(held, cues));
    for (let cue = 0; cue < cues.length; cue++) held[cue] = inName[cue] as number;
  }
  return best;
}

/** `strengths` is by cue. */
export function worthOf(strengths: readonly number[], cues: readonly Cue[]): number {
  let worth = 0;
  for (let cue = 0; cue < cues.length; cue++) worth += (cues[cue] as Cue).worth * (strengths[cue] as number);
  return worth;
}

function raise(best: number[], { finds }: Match): void {
  for (const { cue, strength } of finds) best[cue] = Math.max(best[cue] as number, strength);
}
