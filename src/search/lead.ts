import type { Statement } from '../rules/rule.ts';
import { isName, type Match, worthIn, worthInOrder } from './evidence.ts';
import { WHOLE_RULE } from './passages.ts';
import { type Hit, raise, worthOf } from './score.ts';
import type { Cue } from './senses.ts';
import { LEAD } from './weights.ts';

/** The statement that answers. */
export function leadOf(hit: Hit): Statement {
  return hit.rule.statements[leadForName(hit) ?? leadForQuestion(hit)] as Statement;
}

/** A bare title leads with the first statement, and an alias with the first that mentions it. */
function leadForName({ matches, cues }: Hit): number | undefined {
  const whole = matches.filter(({ finds }) => finds.length === cues.length);
  if (!whole.some(isName)) return undefined;
  if (whole.some(({ kind }) => kind === 'title')) return 0;
  return whole.find(({ kind }) => kind === 'text')?.statement ?? 0;
}

function leadForQuestion({ rule, matches, cues }: Hit): number {
  const title = matches.find(({ kind }) => kind === 'title');
  const isInTitle = (at: number): boolean => title?.finds.some(({ cue }) => cue === at) ?? false;
  const asked = cues.map((cue, at) => (isInTitle(at) ? { ...cue, worth: cue.worth * LEAD.titleWord } : cue));

  const byStatement = new Map<number, Match[]>();
  for (const match of matches) {
    if (match.statement === WHOLE_RULE && match.kind !== 'ask') continue;
    // An ask for the rule as a whole is an ask for its opening.
    const position = Math.max(match.statement, 0);
    byStatement.set(position, [...(byStatement.get(position) ?? []), match]);
  }

  let lead = 0;
  let best = 0;
  for (const [position, own] of byStatement) {
    const fit = fitOf(own, asked) * LEAD.kind[(rule.statements[position] as Statement).kind];
    if (fit > best) [lead, best] = [position, fit];
  }
  return lead;
}

/** What a statement and its asks hold between them, and how closely the best of them is worded. */
function fitOf(matches: readonly Match[], cues: readonly Cue[]): number {
  const held = cues.map(() => 0);
  let wording = 0;
  for (const match of matches) {
    raise(held, match);
    wording = Math.max(wording, (worthIn(match, cues) + worthInOrder(match, cues) / 2) * Math.sqrt(match.said));
  }
  return worthOf(held, cues) + LEAD.wording * wording;
}
