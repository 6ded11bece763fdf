import type { Statement } from '../rules/rule.ts';
import { type Match, worthIn, worthInOrder } from './evidence.ts';
import { WHOLE_RULE } from './passages.ts';
import { type Hit, raise, worthOf } from './score.ts';
import type { Cue } from './senses.ts';
import { LEAD } from './weights.ts';

/** The statement that answers. It is the rule's first when the question only names the rule. */
export function leadOf({ rule, matches, cues, inName }: Hit): Statement {
  const first = rule.statements[0] as Statement;
  // The rule's name picked the rule. It is the other words that pick the statement.
  const asked = cues.map((cue, at) => ({ ...cue, worth: cue.worth * (inName[at] ? LEAD.nameWord : 1) }));
  const byStatement = new Map<number, Match[]>();
  for (const match of matches) {
    if (match.statement === WHOLE_RULE && match.kind !== 'ask') continue;
    const position = Math.max(match.statement, 0);
    byStatement.set(position, [...(byStatement.get(position) ?? []), match]);
  }

  let lead = first;
  let best = 0;
  for (const [position, own] of byStatement) {
    const statement = rule.statements[position] as Statement;
    const fit = fitOf(own, asked) * LEAD.kind[statement.kind];
    if (fit > best) [lead, best] = [statement, fit];
  }
  return lead;
}

function fitOf(matches: readonly Match[], cues: readonly Cue[]): number {
  const held = cues.map(() => 0);
  let phrasing = 0;
  for (const match of matches) {
    raise(held, match);
    phrasing = Math.max(
      phrasing,
      (worthIn(match, cues) + LEAD.order * worthInOrder(match, cues)) * Math.sqrt(match.said),
    );
  }
  return worthOf(held, cues) + LEAD.phrasing * phrasing;
}
