import type { Statement } from '../rules/rule.ts';
import { type Match, worthInOrder } from './evidence.ts';
import type { Hit } from './score.ts';

export interface Verbatim {
  hit: Hit;
  statement: Statement;
}

/**
 * The one statement of a server's own that has all of the question's words as typed, if no other rule has them too.
 * Nobody wrote a vocabulary or asks for it, so its score says too little about a short question.
 */
export function verbatimAmong(hits: readonly Hit[]): Verbatim | undefined {
  const [hit, other] = hits.filter(({ cues, inRule }) =>
    cues.every(({ isContent }, at) => !isContent || inRule[at] === 1),
  );
  if (!hit || other) return undefined;
  const wordsIn = ({ finds }: Match): number[] =>
    finds.filter(({ cue, strength }) => strength === 1 && hit.cues[cue]?.isContent).map(({ cue }) => cue);

  for (const match of hit.matches) {
    const statement = match.kind === 'text' ? hit.rule.statements[match.statement] : undefined;
    if (!statement || (statement.kind !== 'house' && hit.rule.source.standing !== 'document')) continue;
    const words = wordsIn(match);
    const hasAll = hit.cues.every(({ isContent }, at) => !isContent || words.includes(at) || hit.inName[at] === 1);
    // A long document has any two words somewhere in one paragraph, so there they must stand together.
    const isTogether = statement.kind === 'house' || words.length === 1 || worthInOrder(match, hit.cues) > 0;
    if (words.length > 0 && hasAll && isTogether) return { hit, statement };
  }
  return undefined;
}
