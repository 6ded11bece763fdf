import type { Rule, Statement } from '../rules/rule.ts';
import { isWorthOffering } from './confidence.ts';
import { leadOf } from './lead.ts';
import { citedRule, type Named, rulesNamed } from './names.ts';
import { cluesIn } from './question.ts';
import { rank } from './rank.ts';
import { rulingAmong, runsClose } from './ruling.ts';
import type { Scope } from './scope.ts';
import type { Hit } from './score.ts';
import { verbatimAmong } from './verbatim.ts';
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
  if (!best) return { kind: 'none' };
  const isNear = isWorthOffering(best);
  const ruling = isNear ? rulingAmong(hits) : undefined;
  const verbatim = verbatimAmong(hits);
  // A house rule's own word beats a pack's synonym for it. A document's doesn't, since it may be said in passing.
  if (verbatim && verbatim.hit !== ruling && (!ruling || verbatim.statement.kind === 'house')) {
    const { hit, statement } = verbatim;
    return { kind: 'sure', rule: hit.rule, lead: statement, also: ruling ? [ruling.rule] : [] };
  }
  if (ruling) {
    const close = hits.filter((hit) => runsClose(hit, ruling) || hit === verbatim?.hit).map(({ rule }) => rule);
    return { kind: 'sure', ...choiceOf(ruling), also: besides(ruling.rule, [...close, ...longerNames(hits)]) };
  }
  const near = isNear ? hits.filter(({ score }) => score >= best.score * VERDICT.alongside) : [];
  const choices = offeredAmong(hits, near).map(choiceOf);
  return choices.length > 0 ? { kind: 'unsure', choices } : { kind: 'none' };
}

/** The best few. A club has few house rules, so one whose title was touched on always gets a place. */
function offeredAmong(hits: readonly Hit[], near: readonly Hit[]): Hit[] {
  const offered = near.slice(0, MAX_CHOICES);
  const house = hits.find(
    ({ rule, inName, cues }) =>
      rule.source.standing === 'house' && cues.some(({ isContent }, at) => isContent && inName[at]),
  );
  return !house || offered.includes(house) ? offered : [...offered.slice(0, MAX_CHOICES - 1), house];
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
