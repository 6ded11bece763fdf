import type { Rule } from '../rules/rule.ts';
import { fold, oneLine } from '../text/clean.ts';
import { labelOf } from './label.ts';
import { admits, latest, type Scope } from './scope.ts';
import { nameKey } from './words.ts';

/** A label or a pasted footer ends with the id too. */
const CLOSING_ID = /(?:^|[\s`(])([a-z0-9-]+\/[a-z0-9-]+)[\s`).]*$/;

/** The rule that the query cites by id, whatever the game or the hidden packs. */
export function citedRule(query: string, scope: Scope): Rule | undefined {
  const id = query.includes('/') ? CLOSING_ID.exec(fold(query))?.[1] : undefined;
  return id === undefined ? undefined : latest(scope, id);
}

/** The rules that have the query as a label, title or alias, in groups from the best claim to the weakest. */
export function rulesNamed(query: string, scope: Scope): Rule[][] {
  const key = nameKey(query);
  const groups: Rule[][] = [];
  for (const { index } of scope.layers) {
    for (const rule of index.named.get(key) ?? []) {
      if (!admits(scope, rule) || latest(scope, rule.id) !== rule) continue;
      const claim = claimOf(rule, oneLine(query), key);
      groups[claim] ??= [];
      groups[claim].push(rule);
    }
  }
  return groups.filter(Boolean);
}

/** Lower is better. Between equal names, an upload gives way. */
function claimOf(rule: Rule, typed: string, key: string): number {
  const tests = [labelOf(rule) === typed, nameKey(rule.title) === key, true];
  return tests.indexOf(true) * 2 + (rule.source.standing === 'document' ? 1 : 0);
}
