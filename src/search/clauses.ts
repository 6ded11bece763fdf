import { EMPHASIS } from './weights.ts';
import { spellingsIn } from './words.ts';

export interface Clause {
  spellings: string[];
  emphasis: number;
}

const BREAK = /[,;?!\n]|\.\s|\s(?=(?:but|rather than|as opposed to)\s)/i;
/** "…, not the large one" */
const RULES_OUT = /^(?:(?:and|but|im|i am) )?(?:not (?!enough|even)|never mind |forget |rather than |as opposed to )/;
/** "I know that swimmers are obscured, but…", "no water between us, …" */
const SETS_ASIDE = /^(?:no|(?:i|we) (?:already )?(?:know|get|understand|realise|realize)) /;

/** Splits a question into clauses, because people also say what they are not asking. */
export function clausesIn(query: string): Clause[] {
  const parts = query
    .split(BREAK)
    .map(spellingsIn)
    .filter((spellings) => spellings.length > 0);
  return parts.map((spellings) => ({ spellings, emphasis: parts.length === 1 ? 1 : emphasisOf(spellings.join(' ')) }));
}

function emphasisOf(clause: string): number {
  if (RULES_OUT.test(clause)) return EMPHASIS.ruledOut;
  return SETS_ASIDE.test(clause) ? EMPHASIS.setAside : 1;
}
