import type { Rule, Statement } from '../rules/rule.ts';
import { isWorthOffering } from './confidence.ts';
import { leadOf } from './lead.ts';
import { citedRule, type Named, rulesNamed } from './names.ts';
import { cluesIn } from './question.ts';
import { rank } from './rank.ts';
import { rulingAmong, runsClose } from './ruling.ts';
import type { Scope } from './scope.ts';
import type { Hit } from './score.ts';
import { VERDICT } from './weights.ts';

export type { Scope };

export interface Choice {
  rule: Rule;
  /** The one of the rule's statements that answers. */
  lead: Statement;
}

export type Verdict =
  | { kind: 'sure'; rule: Rule; lead: Statement; also: Rule[] }
  | { kind: 'unsure'; choices: Choice[] }
  | { kind: 'none' };

const MAX_CHOICES = 3;
const MAX_ALSO = 2;
/** How many of each layer's rules are weighed in full. */
const DEPTH = 8;

export function search(query: string, scope: Scope): Verdict {
  const cited = citedRule(query, scope);
  if (cited) return { kind: 'sure', ...opening(cited), also: [] };
  const hits = rank(cluesIn(query, scope.layers), scope, DEPTH);
  const named = rulesNamed(query, scope);
  return named.rules.length > 0 ? verdictOnName(named, hits) : verdictOn(hits);
}

function verdictOnName({ rules, isTitle, namesakes }: Named, hits: readonly Hit[]): Verdict {
  const choices = rules.slice(0, MAX_CHOICES).map((rule) => {
    // An alias may name one point, as "cut the wire" does.
    const hit = isTitle ? undefined : hits.find((other) => other.rule === rule);
    return hit ? choiceOf(hit) : opening(rule);
  });
  const [only, second] = choices;
  if (!only || second) return { kind: 'unsure', choices };
  return { kind: 'sure', ...only, also: besides(only.rule, [...namesakes, ...longerNames(hits)]) };
}

function verdictOn(hits: readonly Hit[]): Verdict {
  const [best] = hits;
  if (!best || !isWorthOffering(best)) return { kind: 'none' };
  const ruling = rulingAmong(hits);
  if (ruling) {
    const close = hits.filter((hit) => runsClose(hit, ruling)).map(({ rule }) => rule);
    return { kind: 'sure', ...choiceOf(ruling), also: besides(ruling.rule, [...close, ...longerNames(hits)]) };
  }
  const offered = hits.filter(({ score }) => score >= best.score * VERDICT.alongside);
  return { kind: 'unsure', choices: offered.slice(0, MAX_CHOICES).map(choiceOf) };
}

/** The rules whose title holds the whole query, the shortest title first: Gantry pillars, for "gantry". */
function longerNames(hits: readonly Hit[]): Rule[] {
  return hits
    .filter(({ matches, cues }) => matches.some(({ kind, finds }) => kind === 'title' && finds.length === cues.length))
    .map(({ rule }) => rule)
    .sort((a, b) => a.title.length - b.title.length);
}

function besides(ruling: Rule, others: readonly Rule[]): Rule[] {
  return [...new Set(others)].filter((rule) => rule !== ruling).slice(0, MAX_ALSO);
}

function opening(rule: Rule): Choice {
  return { rule, lead: rule.statements[0] as Statement };
}

function choiceOf(hit: Hit): Choice {
  return { rule: hit.rule, lead: leadOf(hit) };
}
