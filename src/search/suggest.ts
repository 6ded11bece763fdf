import type { Rule } from '../rules/rule.ts';
import { cluesIn } from './question.ts';
import { rank } from './rank.ts';
import { admits, latest, type Scope } from './scope.ts';

export { labelOf } from './label.ts';

/** Discord's limit. */
const MAX_SUGGESTIONS = 25;

export function suggest(typed: string, scope: Scope): Rule[] {
  const clues = cluesIn(typed, scope.layers);
  const rules =
    clues.length > 0
      ? rank(clues, scope, MAX_SUGGESTIONS).map((hit) => hit.rule)
      : scope.layers
          .flatMap(({ index }) => index.rules)
          .filter((rule) => admits(scope, rule) && latest(scope, rule.id) === rule);
  return rules.slice(0, MAX_SUGGESTIONS);
}
