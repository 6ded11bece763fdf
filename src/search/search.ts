import type { Rule, Statement } from '../rules/rule.ts';
import { confidenceIn } from './confidence.ts';
import { leadOf } from './lead.ts';
import { citedRule, rulesNamed } from './names.ts';
import { cluesIn } from './question.ts';
import { rank } from './rank.ts';
import type { Scope } from './scope.ts';
import type { Hit } from './score.ts';
import { VERDICT } from './weights.ts';

export type { Scope };

export interface Choice {
  rule: Rule;
  /** One of the rule's statements. */
  lead: Statement;
}

export type Verdict =
  | { kind: 'sure'; rule: Rule; lead: Statement; also: Rule[] }
  | { kind: 'unsure'; choices: Choice[] }
  | { kind: 'none' };

const MAX_CHOICES = 3;
const MAX_ALSO = 2;
const DEPTH = 8;

export function search(query: string, scope: Scope): Verdict {
  const cited = citedRule(query, scope);
  if (cited) return { kind: 'sure', ...opening(cited), also: [] };
  const hits = rank(cluesIn(query, scope.layers), scope, DEPTH);
  const [named] = rulesNamed(query, scope);
  if (named?.[0]) {
    const also = hits.filter((hit) => hit.rule !== named[0] && hit.inName.every(Boolean)).map((hit) => hit.rule);
    return { kind: 'sure', ...opening(named[0]), also: also.slice(0, MAX_ALSO) };
  }
  const [best] = hits;
  if (!best || best.score < VERDICT.offer) return { kind: 'none' };
  if (confidenceIn(best, rivalOf(best, hits)) > VERDICT.sure) {
    const close = hits.slice(1, 1 + MAX_ALSO).filter((hit) => hit.score >= best.score * VERDICT.close);
    return { kind: 'sure', ...choiceOf(best), also: close.map((hit) => hit.rule) };
  }
  return { kind: 'unsure', choices: hits.slice(0, MAX_CHOICES).map(choiceOf) };
}

function opening(rule: Rule): Choice {
  return { rule, lead: rule.statements[0] as Statement };
}

function choiceOf(hit: Hit): Choice {
  return { rule: hit.rule, lead: leadOf(hit) };
}

/** The best of the rules that would answer differently. Both walls say the same about blocking a route. */
export function rivalOf(best: Hit, hits: readonly Hit[]): Hit | undefined {
  const answerOf = (hit: Hit): string => leadOf(hit).text.replace(hit.rule.title, '');
  return hits.find(
    (hit) => hit !== best && (hit.score < best.score * VERDICT.close || answerOf(hit) !== answerOf(best)),
  );
}
