import type { Rule, Statement } from '../rules/rule.ts';
import { type Match, shareSaid } from './evidence.ts';
import { WHOLE_RULE } from './passages.ts';
import { BLEND, STANDING, STRENGTH } from './weights.ts';

/** A rule, weighed against a question. */
export interface Hit {
  rule: Rule;
  score: number;
  /** The share of the question's worth that the rule accounts for. */
  explained: number;
  /** The largest share of one of the rule's names that the question holds. */
  named: number;
  /** By clue. */
  worths: readonly number[];
  /** By clue: how well the rule's names match it. */
  inName: readonly number[];
  matches: readonly Match[];
}

export function weigh(rule: Rule, matches: readonly Match[], worths: readonly number[]): Hit {
  const total = worths.reduce((sum, worth) => sum + worth, 0);
  const shareOf = (strengths: readonly number[]): number => {
    let sum = 0;
    for (let clue = 0; clue < worths.length; clue++) sum += (worths[clue] as number) * (strengths[clue] as number);
    return sum / total;
  };

  const inName = worths.map(() => 0);
  const anywhere = worths.map(() => 0);
  const uses = worths.map(() => 0);
  let named = 0;
  let name = 0;
  let phrasing = 0;
  for (const match of matches) {
    const said = shareSaid(match);
    raise(anywhere, match.strengths);
    for (let clue = 0; clue < uses.length; clue++) if (match.strengths[clue]) (uses[clue] as number)++;
    const covered = shareOf(match.strengths);
    phrasing = Math.max(phrasing, covered * Math.sqrt(said));
    if (match.kind !== 'title' && match.kind !== 'alias') continue;
    raise(inName, match.strengths);
    named = Math.max(named, said);
    name = Math.max(name, said * Math.sqrt(covered));
  }

  const central = anywhere.map((strength, clue) =>
    Math.max(inName[clue] as number, strength * (1 - (1 - STRENGTH.passing) / Math.sqrt(uses[clue] || 1))),
  );
  const support = inName.map((strength) => strength * STRENGTH.nameInStatement);
  let statement = shareOf(support);
  for (const strengths of byStatement(matches, support).values()) statement = Math.max(statement, shareOf(strengths));

  const blended =
    BLEND.rule * shareOf(central) + BLEND.statement * statement + BLEND.phrasing * phrasing + BLEND.name * name;
  const explained = shareOf(anywhere.map(Math.ceil));
  return { rule, score: blended * STANDING[rule.source.standing], explained, named, worths, inName, matches };
}

/** The statement that answers. */
export function leadOf({ rule, matches, worths, inName }: Hit): Statement {
  let lead = 0;
  let best = 0;
  for (const [statement, strengths] of byStatement(matches, inName)) {
    const score = strengths.reduce(
      (sum, s, clue) => sum + (s - (inName[clue] as number)) * (worths[clue] as number),
      0,
    );
    if (statement !== WHOLE_RULE && score > best) [lead, best] = [statement, score];
  }
  return rule.statements[lead] as Statement;
}

/** For each statement, how well it and its asks match each clue, starting from `base`. */
function byStatement(matches: readonly Match[], base: readonly number[]): Map<number, number[]> {
  const statements = new Map<number, number[]>();
  for (const { kind, statement, strengths } of matches) {
    if (kind === 'title' || kind === 'alias') continue;
    const best = statements.get(statement) ?? [...base];
    statements.set(statement, best);
    raise(best, strengths);
  }
  return statements;
}

function raise(best: number[], strengths: readonly number[]): void {
  for (let clue = 0; clue < best.length; clue++) best[clue] = Math.max(best[clue] as number, strengths[clue] as number);
}
