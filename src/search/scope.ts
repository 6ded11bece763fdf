import type { Rule } from '../rules/rule.ts';
import type { Layer } from './layer.ts';

/** What one search can see. A rule in a later layer replaces the rule of the same id in an earlier one. */
export interface Scope {
  layers: readonly Layer[];
  /** Keeps this game's rules, and those of no game. */
  game?: string;
  hiddenPacks?: ReadonlySet<string>;
}

export function admits({ game, hiddenPacks }: Scope, { source }: Rule): boolean {
  return !hiddenPacks?.has(source.id) && (!game || !source.game || source.game.id === game);
}

/** The version of a rule that is in force. */
export function latest({ layers }: Scope, id: string): Rule | undefined {
  return layers.findLast((layer) => layer.ruleWith(id))?.ruleWith(id);
}

/** Whether a rule is admitted, and no later layer replaces it. */
export function isInForce(scope: Scope, rule: Rule): boolean {
  return admits(scope, rule) && latest(scope, rule.id) === rule;
}
