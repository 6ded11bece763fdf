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
    ...some('heading', headingsOf(rule)),
    ...some('ask', rule.asks),
    ...rule.statements.flatMap(({ text, asks }, at) => [...some('text', [text], at), ...some('ask', asks, at)]),
  ];
}

/** What a rule stands under, since players add it to a question: "in kill team", "gunners". */
function headingsOf({ source, parents = [] }: Rule): string[] {
  const origin = source.standing === 'document' ? source.title : source.id;
  return [...parents, `${origin} ${source.game?.name ?? ''}`];
}
