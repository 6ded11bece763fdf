import type { Rule, Source } from '../rules/rule.ts';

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

export function isServers({ standing }: Source): boolean {
  return standing === 'document' || standing === 'house';
}

/** A copy of another layer's rule with house rules added. The original's index still serves for the rest of it. */
export function isAmendment(rule: Rule): boolean {
  return rule.source.standing !== 'house' && rule.statements.some(({ kind }) => kind === 'house');
}

export function passagesOf(rule: Rule): Passage[] {
  const some = (kind: PassageKind, texts: readonly string[], statement = WHOLE_RULE): Passage[] =>
    texts.map((text) => ({ kind, text, statement }));
  const isAdded = isAmendment(rule);
  const isUpload = rule.source.standing === 'document' && !isAdded;
  const statements = rule.statements.flatMap(({ kind, text, asks }, at) =>
    isAdded && kind !== 'house'
      ? []
      : [...some('text', [text], at), ...some('ask', isUpload ? runInHeading(text) : asks, at)],
  );
  if (isAdded) return statements;
  return [
    ...some('title', [rule.title]),
    ...some('alias', isUpload ? shortTitle(rule.title) : rule.aliases),
    ...some('heading', headingsOf(rule)),
    ...some('ask', rule.asks),
    ...statements,
  ];
}

/** What a rule stands under, since players add it to a question: "in kill team", "gunners". */
function headingsOf({ source, parents = [] }: Rule): string[] {
  const origin = source.standing === 'document' ? source.title : source.id;
  return [...parents, `${origin} ${source.game?.name ?? ''}`];
}

/** An upload has no aliases, but "Prone [Condition]" and "3.2 Smoke — 2 points" are plainly Prone and Smoke. */
function shortTitle(title: string): string[] {
  const short = title.replace(/^[\d.]+\s+|\s+(?:[[(]|[-–—]\s).*$/g, '');
  return short === title ? [] : [short];
}

/** Nor has it asks, but a point that opens "Casting Time:" or "Ending a Grapple." says what it answers. */
function runInHeading(text: string): string[] {
  return /^(?:[^\s.:]+ ){0,3}[^\s.:]+(?=[.:] )/.exec(text)?.slice(0, 1) ?? [];
}
