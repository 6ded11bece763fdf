import type { Rule } from '../rules/rule.ts';

export const PASSAGE_KINDS = ['title', 'alias', 'heading', 'text', 'ask'] as const;
export type PassageKind = (typeof PASSAGE_KINDS)[number];
export const WHOLE_RULE = -1;

/** One searchable piece of a rule. */
export interface Passage {
  kind: PassageKind;
  text: string;
  /** The position of the statement that it belongs to, or WHOLE_RULE. */
  statement: number;
}

/** A copy of another layer's rule with house rules added. The original's index still serves for the rest of it. */
export function isAmendment(rule: Rule): boolean {
  return rule.source.standing !== 'house' && rule.statements.some(({ kind }) => kind === 'house');
}

export function passagesOf(rule: Rule): Passage[] {
  const some = (kind: PassageKind, texts: readonly string[], statement = WHOLE_RULE): Passage[] =>
    texts.map((text) => ({ kind, text, statement }));
  if (isAmendment(rule)) {
    return rule.statements.flatMap(({ kind, text }, at) => (kind === 'house' ? some('text', [text], at) : []));
  }
  return [
    ...some('title', [rule.title]),
    ...some('alias', rule.aliases),
    ...some('heading', rule.parents ?? []),
    ...some('ask', rule.asks),
    ...rule.statements.flatMap(({ text, asks }, at) => [...some('text', [text], at), ...some('ask', asks, at)]),
  ];
}
